import { capsule, circle, Mask, type MoveOptions, type MoveResult, type Placed, rect, segment } from 'hitmask';
import { fixedSteps } from '../common/clock.js';
import { showCode } from '../common/code.js';
import { element, fillMenu, showTexts } from '../common/dom.js';
import { toDegrees, toRadians, whole } from '../common/numbers.js';
import { Pad } from '../common/pad.js';
import { startPage } from '../common/page.js';
import { paintShape } from '../common/paint.js';
import { shapeCode } from '../common/snippets.js';
import { redrawer } from '../common/stage.js';
import { codeOf } from './code.js';
import { type Action, Game } from './game.js';
import type { Part } from './level.js';

const KEYS: Record<string, Action> = {
  KeyA: 'left',
  ArrowLeft: 'left',
  KeyD: 'right',
  ArrowRight: 'right',
  KeyW: 'jump',
  ArrowUp: 'jump',
  Space: 'jump',
  KeyS: 'drop',
  ArrowDown: 'drop',
};

function makeSnowman(): Placed {
  const mask = new Mask(16, 24);
  for (const ball of [circle(8, 16, 8), circle(8, 5, 5)]) mask.draw(ball);
  return { shape: mask, x: -8, y: -24 };
}

const SNOWMAN_CODE = [
  'const mask = new Mask(16, 24);',
  'for (const ball of [circle(8, 16, 8), circle(8, 5, 5)]) mask.draw(ball);',
  'const shape = { shape: mask, x: -8, y: -24 };',
];

const WALKERS: Record<string, Placed> = {
  Capsule: capsule(0, -16, 0, -8, 8),
  Box: rect(-7, -24, 14, 24),
  Pixels: makeSnowman(),
};

const canvas = element('stage', HTMLCanvasElement);
const shapeList = fillMenu('shape', Object.keys(WALKERS));
const slider = (id: string): number => element(id, HTMLInputElement).valueAsNumber;
const pad = new Pad(document.documentElement, KEYS);
let game = new Game(WALKERS[shapeList.value]);

const gait = (): MoveOptions<Part> => ({
  stepHeight: slider('step-height'),
  snap: slider('snap'),
  maxSlope: toRadians(slider('max-slope')),
});

const advance = fixedSteps(() => {
  game.step(pad.take(), gait());
});

function describe(hit: MoveResult<Part>['ground'] | undefined): string {
  return hit ? `${hit.body.data.name}, ${whole(toDegrees(Math.acos(Math.abs(hit.normal.y))))}°` : 'none';
}

const redraw = redrawer(canvas, (ctx) => {
  advance();
  const { level, walker, lastMove, timesCrushed, hasWon } = game;
  for (const body of level.world) paintShape(ctx, body, body.data.tint, body === walker ? 1 : 0.3);
  for (const hit of [lastMove?.ground, lastMove?.wall, lastMove?.ceiling]) {
    if (hit) paintShape(ctx, { shape: segment(0, 0, 34 * hit.normal.x, 34 * hit.normal.y), ...hit.point }, 'text');
  }
  showTexts({
    verdict: hasWon ? 'You reached the flag' : timesCrushed > 0 ? `Times crushed: ${timesCrushed}` : 'Reach the flag',
    position: `${whole(walker.x)}, ${whole(walker.y)}`,
    ground: describe(lastMove?.ground),
    wall: describe(lastMove?.wall),
    ceiling: describe(lastMove?.ceiling),
  });
  const shape = WALKERS[shapeList.value];
  showCode(codeOf(shape === WALKERS.Pixels ? SNOWMAN_CODE : [`const shape = ${shapeCode(shape)};`], gait()));
  redraw();
});

shapeList.addEventListener('input', () => {
  game.reshape(WALKERS[shapeList.value]);
});
element('restart', HTMLButtonElement).addEventListener('click', () => {
  game.level.world.dispose();
  game = new Game(WALKERS[shapeList.value]);
  canvas.focus();
});
startPage();
redraw();
