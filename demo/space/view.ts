import { AmbientLight, DirectionalLight, GridHelper, Scene, WebGLRenderer } from 'three';
import { color, denseSize, oncePerFrame } from '../common/stage.js';
import { aimCamera, camera } from './camera.js';
import { clearPainting, painting } from './paint.js';

function litScene(): Scene {
  const lamp = new DirectionalLight('white', 2);
  lamp.position.set(-4, 8, 0);
  // The lamp moves with the camera, so that the side in view is never dark.
  camera.add(lamp);
  const floor = new GridHelper(12, 12, color('line'), color('line'));
  floor.position.y = -2;
  return new Scene().add(new AmbientLight('white', 0.9), camera, floor, painting);
}

/** Returns a function that asks for the scene to be painted anew, once, at the next frame. */
export function sceneRedrawer(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  paint: () => void,
): () => void {
  const [renderer, scene] = [new WebGLRenderer({ canvas, context }), litScene()];
  renderer.setClearColor(color('panel'));
  const render = oncePerFrame(() => {
    const { width, height } = denseSize(canvas);
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    clearPainting();
    paint();
    renderer.render(scene, camera);
  });
  const redraw = (): void => {
    aimCamera();
    render();
  };
  addEventListener('resize', redraw);
  canvas.addEventListener('webglcontextrestored', redraw);
  return redraw;
}
