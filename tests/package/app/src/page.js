import * as Plot from '@observablehq/plot';
import { Mask } from 'hitmask';
import { dodgeY } from 'hitmask/plot';
import { pictureOf, useCanvas, useEntries } from './jobs.js';

function usePlot() {
  const dots = Plot.dot([5, 5], dodgeY({ x: (value) => value, r: 4, padding: 2 }));
  const [first, second] = [...Plot.plot({ marks: [dots] }).querySelectorAll('circle')].map(
    (dot) => dot.cy.baseVal.value,
  );
  return Math.round(first - second);
}

export async function answer() {
  const entries = useEntries();
  const canvas = document.createElement('canvas');
  const drawing = await useCanvas(canvas);
  const image = Object.assign(new Image(), { src: drawing.url });
  const loaded = await Mask.load(image);
  return { entries, canvas: drawing.answers, image: [loaded, Mask.from(image)].map(pictureOf), dodge: usePlot() };
}
