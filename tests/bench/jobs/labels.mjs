import { circle, pack, placeLabels, rect, text } from 'hitmask';
import { random } from '../../support/random.mjs';
import { compareCalls, compareSizes } from '../lib/compare.mjs';
import { d3Cloud, vegaLabels } from '../peers/labels.mjs';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const FRAME = { width: 1000, height: 700, radius: 2, gap: 1 };
const OPTIONS = { x: 'x', y: 'y', width: 'width', height: 'height', radius: FRAME.radius, gap: FRAME.gap };

/** As dense for any count. */
function scattered(seed, count) {
  const [rand, zoom] = [random(seed), Math.sqrt(count / 1000)];
  return times(count, () => ({
    x: rand(0, FRAME.width * zoom),
    y: rand(0, FRAME.height * zoom),
    width: 6 * Math.floor(rand(3, 10)),
    height: 10,
  }));
}

function labels(seed) {
  const [rows, within] = [scattered(seed, 1000), rect(0, 0, FRAME.width, FRAME.height)];
  const ours = () => rows.length - placeLabels(rows, { ...OPTIONS, within }).hidden.length;
  const theirs = () => vegaLabels(rows, FRAME);
  return [compareCalls('vega-label', ours, theirs, { must: 5, note: `shows ${ours()}, and vega-label ${theirs()}` })];
}

function manyLabels(seed) {
  const [small, large] = [1e4, 1e5].map((count) => scattered(seed, count));
  return [compareSizes((rows) => placeLabels(rows, OPTIONS), { small, large, name: '10,000', allowed: 20 })];
}

function tiedLabels() {
  const place = (length) => placeLabels({ length }, { x: 50, y: 50, width: 40, height: 10 });
  return [compareSizes(place, { small: 2000, large: 20_000, name: '2,000', allowed: 20 })];
}

function cloud(seed) {
  const [rand, width, height] = [random(seed), 1200, 800];
  const letter = () => 'etaoinshrdlucmfwgypb'[Math.floor(rand() ** 1.5 * 20)];
  const words = times(2000, (i) => ({
    word: times(Math.floor(rand(3, 10)), letter).join(''),
    size: Math.round(9 + 90 / Math.sqrt(i + 1)),
  }));
  const shape = ({ word, size }) => text(word, { font: `${size}px sans-serif` });
  const ours = () =>
    words.length - pack(words, { shape, within: rect(0, 0, width, height), padding: 2 }).overflowed.length;
  const theirs = () => d3Cloud(words, width, height, random(seed));
  const note = `places ${ours()}, and d3-cloud ${theirs()}`;
  return [compareCalls('d3-cloud', ours, theirs, { rounds: 3, must: 3, goal: 10, note })];
}

function manyIcons() {
  const fill = (length) => pack({ length }, { shape: circle(0, 0, 4), within: circle(0, 0, 6.5 * Math.sqrt(length)) });
  return [compareSizes(fill, { small: 1e4, large: 1e5, name: '10,000', allowed: 20 })];
}

export const jobs = {
  '1,000 labels': labels,
  '100,000 labels': manyLabels,
  '20,000 labels on one spot': tiedLabels,
  'A cloud of 2,000 words': cloud,
  'Packing 100,000 icons': manyIcons,
};
