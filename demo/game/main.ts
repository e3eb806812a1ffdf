import { fixedSteps, STEP_MILLISECONDS } from '../common/clock.js';
import { element, showTexts } from '../common/dom.js';
import { whole } from '../common/numbers.js';
import { redrawer } from '../common/stage.js';
import { listen } from './controls.js';
import { CRYSTAL_SPOTS, Game } from './game.js';
import { paintBanner, paintGame, paintShapes } from './paint.js';
import { BEDROCK } from './terrain.js';

/** A pause after a game ends, so that a press meant for its last moments does not start the next. */
const MILLISECONDS_BEFORE_RESTART = 800;

const canvas = element('stage', HTMLCanvasElement);
const shapesBox = element('shapes', HTMLInputElement);
let game = new Game();
let hasStarted = false;
let lastPlayed = 0;

function restart(): void {
  game.dispose();
  game = new Game();
}

const advance = fixedSteps(() => {
  game.step(takeControls());
  if (!game.outcome) lastPlayed = performance.now();
});

function verdict(): string {
  if (game.outcome === 'won') return `All crystals in ${whole((game.steps * STEP_MILLISECONDS) / 1000)} seconds`;
  return `${game.outcome ? 'Wrecked, with ' : ''}${game.crystals} of ${CRYSTAL_SPOTS.length} crystals`;
}

const redraw = redrawer(canvas, (ctx) => {
  if (hasStarted) advance();
  paintGame(ctx, game);
  if (shapesBox.checked) paintShapes(ctx, game);
  if (!hasStarted) paintBanner(ctx, 'Meteor miner', 'Move or fire to start');
  else if (game.outcome) paintBanner(ctx, verdict(), 'Move or fire to play again');
  showTexts({
    verdict: verdict(),
    shields: whole(game.shields),
    shot: whole(game.meteorsShot),
    dug: whole(game.terrain.pixelsDug),
    altitude: whole(BEDROCK - game.robot.body.y),
  });
  redraw();
});

const takeControls = listen(canvas, () => {
  hasStarted = true;
  if (game.outcome && performance.now() - lastPlayed > MILLISECONDS_BEFORE_RESTART) restart();
});
element('restart', HTMLButtonElement).addEventListener('click', () => {
  restart();
  hasStarted = false;
  canvas.focus();
});
// Key presses go to the canvas, so focus returns there after a click on the check box.
shapesBox.addEventListener('click', ({ detail }) => {
  if (detail > 0) canvas.focus();
});
canvas.focus({ preventScroll: true });
redraw();
