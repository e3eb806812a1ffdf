import { AmbientLight, DirectionalLight, GridHelper, Scene, WebGLRenderer } from 'three';
import { color, STAGE } from '../stage.js';
import { aimCamera, camera } from './camera.js';
import { clearPainting, painting } from './paint.js';

function litScene(): Scene {
  const lamp = new DirectionalLight('white', 2);
  lamp.position.set(-4, 8, 0);
  // It goes with the camera, so that no side is seen in the dark.
  camera.add(lamp);
  const floor = new GridHelper(12, 12, color('line').trim(), color('line').trim());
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
  renderer.setClearColor(color('panel').trim());
  let frame = 0;
  const redraw = (): void => {
    aimCamera();
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      const width = Math.round(canvas.clientWidth * devicePixelRatio);
      const height = Math.round((width * STAGE.height) / STAGE.width);
      if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
      clearPainting();
      paint();
      renderer.render(scene, camera);
    });
  };
  addEventListener('resize', redraw);
  canvas.addEventListener('webglcontextrestored', redraw);
  return redraw;
}
