// Prints the README's picture. Every outline, position and pink hit in it is an answer of the library.
import { stdout } from 'node:process';
import { randomLcg, randomNormal } from 'd3';
import { beeswarm, circle, compositeCollision, ellipse, Mask, polygon, World } from 'hitmask';

const [WIDTH, HEIGHT] = [900, 200];
const [BLUE, AMBER, GREEN, PINK] = ['#6cb8ff', '#ffc46c', '#6ee7a8', '#ff5c8a'];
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
  const { x, y } = beeswarm(values, { radius: 3.5, padding: 0.8, center: HEIGHT / 2 });
  const dots = values.map((_, i) => `M${rounded(x[i])} ${rounded(y[i])}h0`).join('');
  return `<path stroke="${GREEN}" stroke-width="7" stroke-linecap="round" d="${dots}"/>`;
}

const backdrop = `<rect width="${WIDTH}" height="${HEIGHT}" rx="10" fill="#1a1f2b"/>`;
const frame = `width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" fill-rule="evenodd"`;
stdout.write(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${backdrop}${sprites()}${crowd()}${swarm()}</svg>\n`);
