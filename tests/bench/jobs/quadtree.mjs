import { Quadtree as PeerTree, Rectangle } from '@timohausmann/quadtree-ts';
import { Quadtree } from 'hitmask';
import { random } from '../../support/random.mjs';
import { checkSamePairs, compareFrames } from '../lib/frames.mjs';
import { makeScene } from '../lib/scene.mjs';

const COUNT = 10_000;
const PEER = 'quadtree-ts';
/** Its default depth of 4 is too shallow for this many boxes. */
const PEER_SETTINGS = { maxObjects: 16, maxLevels: 8 };

const meet = (a, b) => a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

/** Boxes of 4 to 16 px, whose `data` is their index, and which follow the scene at each step. */
function boxScene(seed) {
  const [scene, rand] = [makeScene({ seed, count: COUNT }), random(seed + 1)];
  const boxes = Array.from(
    scene.x,
    (x, i) => new Rectangle({ x, y: scene.y[i], width: rand(4, 16), height: rand(4, 16), data: i }),
  );
  function step() {
    scene.step();
    for (const box of boxes) {
      box.x = scene.x[box.data];
      box.y = scene.y[box.data];
    }
  }
  return { boxes, width: scene.width, step };
}

function ourTree({ boxes }, strategy) {
  const tree = new Quadtree({ strategy });
  for (const box of boxes) tree.insert(box, box);
  return tree;
}

function peerTree({ boxes, width }) {
  const tree = new PeerTree({ width, height: width, ...PEER_SETTINGS });
  for (const box of boxes) tree.insert(box);
  return tree;
}

/** The peer's update() walks the whole tree, so it is built anew. It returns candidates, which are then tested. */
const movingPairs = {
  ours(scene, strategy) {
    const tree = ourTree(scene, strategy);
    return (emit) => {
      for (const box of scene.boxes) tree.update(box, box);
      for (const pair of tree.pairs()) emit(pair[0].data, pair[1].data);
    };
  },
  peer: (scene) => (emit) => {
    const tree = peerTree(scene);
    for (const a of scene.boxes)
      for (const b of tree.retrieve(a)) if (b.data > a.data && meet(a, b)) emit(a.data, b.data);
  },
};

/** The moving boxes are looked up among others that stay put. */
const queries = {
  ours(scene, strategy, seed) {
    const tree = ourTree(boxScene(seed + 2), strategy);
    return (emit) => {
      for (const a of scene.boxes) for (const b of tree.query(a)) emit(a.data, COUNT + b.data);
    };
  },
  peer(scene, seed) {
    const tree = peerTree(boxScene(seed + 2));
    return (emit) => {
      for (const a of scene.boxes) for (const b of tree.retrieve(a)) if (meet(a, b)) emit(a.data, COUNT + b.data);
    };
  },
};

const besidePeer = (task, strategy) => (seed) => {
  const [ours, theirs] = [boxScene(seed), boxScene(seed)];
  const entrants = {
    ours: { scene: ours, frame: task.ours(ours, strategy, seed) },
    [PEER]: { scene: theirs, frame: task.peer(theirs, seed) },
  };
  checkSamePairs(entrants);
  return compareFrames(entrants, { [PEER]: { must: 3 } });
};

export const jobs = Object.fromEntries(
  ['upper', 'multi', 'loose'].flatMap((strategy) => [
    [`Quadtree '${strategy}', pairs of 10,000 moving`, besidePeer(movingPairs, strategy)],
    [`Quadtree '${strategy}', 10,000 queries`, besidePeer(queries, strategy)],
  ]),
);
