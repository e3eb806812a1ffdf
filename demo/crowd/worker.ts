// The world lives in a worker, so that the controls answer at once however long a frame takes.
import { World } from 'hitmask';
import { CATALOGUE } from './catalogue.js';
import type { Frame, Request, Settings } from './messages.js';
import { Painter } from './painter.js';
import { type Poses, Swirl } from './swirl.js';

let current: { request: Request; swirl: Swirl; world: World; painter: Painter } | undefined;

const areSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function makeWorld({ tested, kind, broadPhase, bounds }: Settings): World {
  const [world, shapes] = [new World({ broadPhase, bounds }), CATALOGUE[kind]];
  for (let i = 0; i < tested; i++) world.add(shapes[i % shapes.length]);
  return world;
}

/** Rebuilds only what the request changes, so that another index or bounding shape gets the very same crowd. */
function prepare(request: Request): NonNullable<typeof current> {
  const { settings, view } = request;
  if (current && areSame(current.request.settings, settings)) {
    if (areSame(current.request.view, view)) return current;
    return { ...current, request, painter: new Painter(current.world, current.swirl, settings.tested, view) };
  }
  current?.world.dispose();
  const swirl = current?.swirl.count === settings.count ? current.swirl : new Swirl(settings.count);
  const world = makeWorld(settings);
  return { request, swirl, world, painter: new Painter(world, swirl, settings.tested, view) };
}

addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  const { swirl, world, painter } = (current = prepare(request));
  const detectAt = ({ x, y, rotation }: Poses): ReturnType<World['detect']> => {
    const first = (column: Float64Array): Float64Array => column.subarray(0, request.settings.tested);
    world.setPoses({ x: first(x), y: first(y), rotation: first(rotation) });
    return world.detect();
  };
  // A world at rest has nothing to test, so a paused one repeats its last step, to give the figures of that step.
  if (request.isPaused) detectAt(swirl.previous);
  else swirl.step();
  const { indices, length } = detectAt(swirl);
  const frame: Frame = { stats: { ...world.stats }, pairs: length, picture: painter.paint(indices) };
  postMessage(frame, { transfer: [frame.picture] });
});
