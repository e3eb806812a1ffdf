import { MathUtils } from 'three';
import { keepNumbers, keepText } from '../common/address.js';
import { element, fillMenu, showTexts } from '../common/dom.js';
import { setSlider } from '../common/sliders.js';
import { BOUNDS } from './bounds.js';
import { placeCamera, resetCamera } from './camera.js';
import { CATALOGUE, isPolyhedron } from './catalogue.js';
import { a, b, type Figure, poseEdgeToEdge, resetPoses } from './figures.js';
import { type Method, METHODS } from './methods.js';

export const settings: { picked: Figure; method: Method; bounds: string } = {
  picked: b,
  method: 'auto',
  bounds: 'Box',
};

const methodMenu = fillMenu('method', Object.keys(METHODS), settings.method);
const boundsMenu = fillMenu('bounds', Object.keys(BOUNDS), settings.bounds);
const modelMenus = new Map(
  [a, b].map((figure) => [figure, fillMenu(`kind-${figure.name.toLowerCase()}`, Object.keys(CATALOGUE), figure.model)]),
);
const turnSliders = new Map(
  (['x', 'y', 'z'] as const).map((axis) => [axis, element(`turn-${axis}`, HTMLInputElement)]),
);

const takesNamedMethods = (): boolean => [a, b].every(isPolyhedron);

/** Makes the controls show the state, which the pointer, the keys and the preset change too. */
export function showPanel(): void {
  const { picked, method, bounds } = settings;
  for (const option of methodMenu.options) option.disabled = option.value !== 'auto' && !takesNamedMethods();
  methodMenu.value = method;
  boundsMenu.value = bounds;
  for (const [figure, select] of modelMenus) select.value = figure.model;
  for (const [axis, slider] of turnSliders) setSlider(slider, MathUtils.radToDeg(picked.rotation[axis]));
  showTexts({ picked: picked.name, 'method-hint': METHODS[method] });
  element('picked', HTMLElement).className = picked === a ? 'first' : 'second';
}

export function listenToPanel(redraw: () => void): void {
  methodMenu.addEventListener('input', () => (settings.method = methodMenu.value as Method));
  boundsMenu.addEventListener('input', () => (settings.bounds = boundsMenu.value));
  for (const [figure, select] of modelMenus) {
    select.addEventListener('input', () => {
      figure.model = select.value;
      settings.picked = figure;
      if (!takesNamedMethods()) settings.method = 'auto';
    });
  }
  for (const [axis, slider] of turnSliders)
    slider.addEventListener('input', () => (settings.picked.rotation[axis] = MathUtils.degToRad(slider.valueAsNumber)));
  element('edge-to-edge', HTMLButtonElement).addEventListener('click', () => {
    poseEdgeToEdge();
    // Nearly along the plane, so that the gap shows.
    placeCamera(6, 20);
    Object.assign(settings, { method: 'sat-faces', bounds: 'None' });
    redraw();
  });
  element('reset', HTMLButtonElement).addEventListener('click', () => {
    resetPoses();
    resetCamera();
    redraw();
  });
  document.addEventListener('input', redraw);
}

export function keepFigures(): void {
  for (const { name, position, rotation } of [a, b]) {
    keepNumbers(`${name}-position`, position, ['x', 'y', 'z']);
    keepNumbers(`${name}-rotation`, rotation, ['x', 'y', 'z']);
  }
  // Restoring a body's menu has picked that body.
  settings.picked = b;
  keepText(
    'picked',
    () => settings.picked.name,
    (name) => (settings.picked = name === a.name ? a : b),
  );
}
