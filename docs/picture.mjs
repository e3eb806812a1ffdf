// Prints the README's picture. Every outline, position and pink hit in it is an answer of the library.
import { stdout } from 'node:process';
import { randomLcg, randomNormal } from 'd3';
import {
  beeswarm,
  capsule,
  circle,
  compositeCollision,
  ellipse,
  Mask,
  pack,
  path,
  placeLabels,
  polygon,
  rect,
  tilemap,
  World,
} from 'hitmask';

const [WIDTH, ROW] = [900, 200];
const HEIGHT = 2 * ROW;
const [BLUE, AMBER, GREEN, PINK] = ['#6cb8ff', '#ffc46c', '#6ee7a8', '#ff5c8a'];
const BACKDROP = '#1a1f2b';
const random = randomLcg(0.4);

const rounded = (value, digits = 1) => Number(value.toFixed(digits));
const pathOf = (rings) => rings.map((ring) => `M${ring.flat().map((each) => rounded(each))}z`).join('');

/** A ring whose corners take those radii in turn. */
function star(count, radii, turn = 0) {
  return Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [turn + (2 * Math.PI * i) / count, radii[i % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

function sprite(width, height, solids, hole, [x, y, rotation], scale = 5) {
  const shape = new Mask(width, height);
  for (const solid of solids) shape.draw(solid);
  shape.globalCompositeOperation = 'destination-out';
  shape.draw(hole);
  const [a, b] = [scale * Math.cos(rotation), scale * Math.sin(rotation)];
  return { shape, transform: { a, b, c: -b, d: a, e: x, f: y } };
}

function paintMask({ shape, transform }, fill) {
  const matrix = [...'abcdef'].map((term) => rounded(transform[term], 3));
  return `<path fill="${fill}" transform="matrix(${matrix})" d="${pathOf(shape.outline().rings)}"/>`;
}

function paintDots(centres, radius, color) {
  const dots = centres.map(([x, y]) => `M${rounded(x)} ${rounded(y)}h0`).join('');
  return `<path stroke="${color}" stroke-width="${2 * radius}" stroke-linecap="round" d="${dots}"/>`;
}

function sprites() {
  const moon = sprite(30, 30, [circle(15, 15, 15)], circle(23, 12, 11), [14, 46, -0.2]);
  const fins = polygon([8, 18, 16, 29, 16, 33, 8, 27, 0, 33, 0, 29]);
  const rocket = sprite(16, 33, [ellipse(8, 14, 5, 14), fins], circle(8, 10, 2), [140, 178, -1.95]);
  return paintMask(moon, AMBER) + paintMask(rocket, BLUE) + paintMask(compositeCollision(rocket, moon), PINK);
}

function crowd() {
  const world = new World();
  const outlines = [
    [3, [13]],
    [4, [12]],
    [6, [11]],
    [10, [15, 6]],
  ];
  for (let i = 0; i < 48; i++) {
    const pose = { x: 336 + 30 * (i % 8) + 22 * random(), y: 22 + 27 * Math.floor(i / 8) + 22 * random() };
    world.add(polygon(star(...outlines[Math.floor(4 * random())], 7 * random())), pose);
  }
  const hits = new Set(world.detect().indices);
  return Array.from(world, ({ shape, x, y, index }) => {
    const ring = shape.rings[0].map(([across, down]) => [x + across, y + down]);
    return `<path fill="${hits.has(index) ? PINK : BLUE}" opacity=".85" d="${pathOf([ring])}"/>`;
  }).join('');
}

function swarm() {
  const values = Array.from({ length: 240 }, randomNormal.source(random)(750, 46)).filter(
    (x) => Math.abs(x - 750) < 130,
  );
  const { x, y } = beeswarm(values, { radius: 3.5, padding: 0.8, center: ROW / 2 });
  return paintDots(
    values.map((_, i) => [x[i], y[i]]),
    3.5,
    GREEN,
  );
}

function character() {
  const size = 24;
  const ids = Array.from(['00000000000', '00000000021', '00021000111', '11111000111'].join(''), Number);
  const outlines = {
    1: [
      [0, 0],
      [size, 0],
      [size, size],
      [0, size],
    ],
    2: [
      [size, 0],
      [size, size],
      [0, size],
    ],
  };
  const [left, top, columns] = [20, ROW + 80, 11];
  const world = new World();
  const level = tilemap(ids, { columns, tileWidth: size, shapes: (id) => polygon(outlines[id]) });
  world.add(level, { x: left, y: top, isStatic: true });
  const player = world.add(capsule(0, -20, 0, -6, 6), { x: left + 10, y: top + 3 * size });

  let [fall, trail] = [0, ''];
  for (let frame = 0; frame <= 120; frame++) {
    fall += 0.2;
    const { ground } = world.move(player, 2, fall, { stepHeight: 4, snap: 4 });
    if (ground) fall = frame === 52 ? -4.6 : 0;
    if (frame % 10 === 0)
      trail += `<path opacity="${rounded(0.3 + frame / 170, 2)}" d="M${rounded(player.x)} ${rounded(player.y - 20)}v14"/>`;
  }
  const tiles = ids.flatMap((id, i) => {
    const [x, y] = [left + size * (i % columns), top + size * Math.floor(i / columns)];
    return id ? [outlines[id].map(([across, down]) => [x + across, y + down])] : [];
  });
  const ground = `<path fill="${AMBER}" stroke="${BACKDROP}" d="${pathOf(tiles)}"/>`;
  return `${ground}<g stroke="${BLUE}" stroke-width="12" stroke-linecap="round">${trail}</g>`;
}

function labels() {
  const names =
    'ant bee cat crab deer eel elk fox frog gnu goat hare ibis jay koi lark lynx mole moth newt owl pike ram seal swan toad wasp wolf wren yak';
  const spread = randomNormal.source(random)(0, 1);
  const dots = names.split(' ').map((name, i) => ({ name, x: 350 + 7.4 * i, y: ROW + 140 - 2.6 * i + 20 * spread() }));
  // The text is stretched to this width, since the reader's font is not known.
  const width = ({ name }) => 7 * name.length;
  const { x, y, position } = placeLabels(dots, {
    x: 'x',
    y: 'y',
    width,
    height: 13,
    padding: 2,
    within: rect(310, ROW + 10, 290, ROW - 20),
  });
  const texts = dots.map((dot, i) =>
    position[i]
      ? `<text x="${rounded(x[i])}" y="${rounded(y[i] + 4)}" textLength="${width(dot)}">${dot.name}</text>`
      : '',
  );
  const font = 'font-family="monospace" font-size="12" text-anchor="middle"';
  const marks = paintDots(
    dots.map(({ x, y }) => [x, y]),
    3,
    GREEN,
  );
  return `${marks}<g fill="#e8ebf2" ${font}>${texts.join('')}</g>`;
}

function fill() {
  const within = { shape: path('M0 84C-170 -20 -60 -130 0 -56C60 -130 170 -20 0 84z'), x: 750, y: ROW + 100 };
  const rings = Array.from({ length: 150 }, (_, i) =>
    star(
      10,
      [1, 0.5].map((share) => (share * 34) / (i + 1) ** 0.38),
      random(),
    ),
  );
  const { x, y } = pack(rings, { shape: (ring) => polygon(ring), within, padding: 0.5 });
  const paint = (ring, i) =>
    `<path fill="${[AMBER, BLUE, GREEN][i % 3]}" d="${pathOf([ring.map(([across, down]) => [x[i] + across, y[i] + down])])}"/>`;
  return rings.map((ring, i) => (Number.isNaN(x[i]) ? '' : paint(ring, i))).join('');
}

const backdrop = `<rect width="${WIDTH}" height="${HEIGHT}" rx="10" fill="${BACKDROP}"/>`;
const frame = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" fill-rule="evenodd"`;
const panels = [sprites, crowd, swarm, character, labels, fill].map((paint) => paint()).join('');
stdout.write(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${backdrop}${panels}</svg>\n`);
