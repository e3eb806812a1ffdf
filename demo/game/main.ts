import { fixedSteps, STEP_MILLISECONDS } from '../common/clock.js';
import { showCode } from '../common/code.js';
import { element, showTexts } from '../common/dom.js';
import { whole } from '../common/numbers.js';
import { startPage } from '../common/page.js';
import { redrawer } from '../common/stage.js';
import { codeOf } from './code.js';
import { listen } from './controls.js';
import { CRYSTAL_SPOTS, Game } from './game.js';
import { paintBanner, paintGame, paintShapes } from './paint.js';
import { BEDROCK } from './terrain.js';

/** A pause after a game ends, so that a press meant for its last moments does not start the next. */
const MILLISECONDS_BEFORE_RESTART = 800;

const canvas = element('stage', HTMLCanvasElement);
const shapesBox = element('shapes', HTMLInputElement);
let game = new Game();
let isPlaying = false;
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
  if (isPlaying) advance();
  paintGame(ctx, game);
  if (shapesBox.checked) paintShapes(ctx, game);
  if (game.outcome) paintBanner(ctx, verdict(), 'Move or fire to play again');
  else if (game.steps === 0) paintBanner(ctx, 'Meteor miner', 'Move or fire to start');
  else if (!isPlaying) paintBanner(ctx, 'Paused', 'Move or fire to go on');
  showCode(codeOf(game, shapesBox.checked));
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
  isPlaying = true;
  if (game.outcome && performance.now() - lastPlayed > MILLISECONDS_BEFORE_RESTART) restart();
});
element('restart', HTMLButtonElement).addEventListener('click', () => {
  restart();
  isPlaying = false;
  canvas.focus();
});
// The keys go to another window now.
addEventListener('blur', () => (isPlaying = false));
// While the check box has the focus, Space would tick it instead of firing.
shapesBox.addEventListener('click', ({ detail }) => {
  if (detail > 0) canvas.focus();
});
startPage();
redraw();
