import {
  AmbientLight,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { fixedSteps } from '../common/clock.js';
import { showTexts } from '../common/dom.js';
import { Pad } from '../common/pad.js';
import { color, denseSize, oncePerFrame, STAGE } from '../common/stage.js';
import { type Action, footing, step, walker, world } from './level.js';

const KEYS: Record<string, Action> = {
  KeyA: 'left',
  ArrowLeft: 'left',
  KeyD: 'right',
  ArrowRight: 'right',
  KeyW: 'away',
  ArrowUp: 'away',
  KeyS: 'back',
  ArrowDown: 'back',
  Space: 'jump',
};

/** Draws the level, and plays it for as long as the focus is on it or on its buttons. */
export function showLevel(canvas: HTMLCanvasElement): void {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  renderer.setClearColor(color('panel'));
  const camera = new PerspectiveCamera(30, STAGE.width / STAGE.height, 1, 60);
  camera.position.set(0, 12, 16);
  camera.lookAt(0, 0, 0);
  const lamp = new DirectionalLight('white', 2);
  lamp.position.set(-5, 9, 3);
  const models = [...world].map((body) => {
    const material = new MeshLambertMaterial({ color: color(body.data.tint), flatShading: body !== walker });
    return { body, model: new Mesh(body.data.geometry, material) };
  });
  const scene = new Scene().add(new AmbientLight('white', 0.8), lamp, ...models.map(({ model }) => model));

  const advance = fixedSteps(() => {
    step(pad.take());
  });
  const redraw = oncePerFrame(() => {
    if (canvas.parentElement?.matches(':focus-within, :active')) {
      advance();
      redraw();
    }
    for (const { body, model } of models) {
      const { x, y, z, w } = body.quaternion;
      model.position.copy(body.position);
      model.quaternion.set(x, y, z, w);
    }
    const { width, height } = denseSize(canvas);
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    renderer.render(scene, camera);
    showTexts({
      footing: `${footing ? `On ${footing}` : 'In the air'}, at a height of ${Math.max(0, walker.position.y).toFixed(2)}`,
    });
  });
  const pad = new Pad(canvas.parentElement ?? canvas, KEYS, redraw);
  canvas.addEventListener('focus', redraw);
  addEventListener('resize', redraw);
  redraw();
}
