import { type Body, drawShape, World } from 'hitmask';
import { hitAreaOf, shapeOf } from 'hitmask/pixi';
import { Application, type Container, Sprite, Texture } from 'pixi.js';
import { keepNumbers } from '../common/address.js';
import { showCode } from '../common/code.js';
import { element, offscreenContext, showTexts } from '../common/dom.js';
import { startPage } from '../common/page.js';
import { withProgress } from '../common/progress.js';
import { color, denseSize, STAGE } from '../common/stage.js';
import { makeCast } from './cast.js';
import { codeOf } from './code.js';
import { allowDragging } from './dragging.js';

const RADIANS_PER_MILLISECOND = 0.0004;

const canvas = element('stage', HTMLCanvasElement);
const wordsInput = element('words', HTMLInputElement);
const turningBox = element('turning', HTMLInputElement);
const shapesBox = element('shapes', HTMLInputElement);

function fitCanvas({ renderer, stage }: Application): void {
  const { width, height } = denseSize(canvas);
  renderer.resize(width, height);
  stage.scale.set(width / STAGE.width);
}

/** Returns a function that paints the world's shapes over the scene. */
function addOverlay({ stage }: Application): (bodies: Body[]) => void {
  const ctx = offscreenContext(STAGE.width, STAGE.height);
  const overlay = stage.addChild(new Sprite({ texture: Texture.from(ctx.canvas), alpha: 0.7, eventMode: 'none' }));
  return (bodies) => {
    overlay.visible = bodies.length > 0;
    if (!overlay.visible) return;
    ctx.reset();
    ctx.fillStyle = color('accent');
    // The shapes are in the canvas's pixels.
    ctx.scale(1 / stage.scale.x, 1 / stage.scale.y);
    for (const body of bodies) drawShape(ctx, body);
    overlay.texture.source.update();
  };
}

async function start(): Promise<void> {
  const app = new Application();
  // Without its buffer preserved, the canvas would be blank when copied or saved.
  await app.init({ canvas, backgroundAlpha: 0, preserveDrawingBuffer: true });
  fitCanvas(app);
  addEventListener('resize', () => {
    fitCanvas(app);
  });

  const { actors, words, wheels } = makeCast(app.renderer);
  for (const actor of actors) keepNumbers(actor.label, actor, ['x', 'y']);
  app.stage.addChild(...actors);
  const options = { renderer: app.renderer, threshold: 127 };
  const world = new World<Container>();
  const bodies = actors.map((actor) => world.add(shapeOf(actor, options), { data: actor }));
  for (const actor of actors) actor.hitArea = hitAreaOf(actor, options);
  allowDragging(app, actors, actors[2]);
  const paintShapes = addOverlay(app);

  app.ticker.add(({ deltaMS }) => {
    words.text = wordsInput.value;
    if (turningBox.checked) for (const wheel of wheels) wheel.rotation += deltaMS * RADIANS_PER_MILLISECOND;
    for (const body of bodies) body.shape = shapeOf(body.data, options);
    const pairs = [...world.detect()];

    const hit = new Set(pairs.flat());
    for (const body of bodies) body.data.tint = hit.has(body) ? color('hit') : 'white';
    paintShapes(shapesBox.checked ? bodies : []);
    const names = pairs.map(([a, b]) => `${a.data.label} and ${b.data.label}`);
    showTexts({ verdict: names.length > 0 ? `Hit: ${names.join('; ')}` : 'Nothing overlaps' });
    showCode(codeOf(wordsInput.value, turningBox.checked, shapesBox.checked));
  });
}

startPage();
withProgress('Starting Pixi…', start).catch((error: unknown) => {
  showTexts({ problem: `Pixi could not start. ${String(error)}` });
});
