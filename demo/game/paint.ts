import type { Context } from '../common/dom.js';
import { between } from '../common/numbers.js';
import { fillDisc } from '../common/paint.js';
import { color, STAGE } from '../common/stage.js';
import { ROBOT, SKY } from './artwork.js';
import type { Game } from './game.js';
import { blend, fillPath, type Sprite } from './picture.js';
import { BEDROCK } from './terrain.js';
import { CRYSTAL, type Thing } from './things.js';

const SHIELD = 'M0-8L7-5C7 2 5 6 0 9C-5 6-7 2-7-5z';

function paintSprite(ctx: Context, { picture, size }: Sprite): void {
  ctx.drawImage(picture, -size / 2, -size / 2, size, size);
}

function paintThing(ctx: Context, { x, y, rotation, category, data: { sprite, velocity } }: Thing): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(sprite ? rotation : Math.atan2(velocity.y, velocity.x));
  if (sprite) {
    const [glow, reach] = [category === CRYSTAL ? '#5fdcff' : '#ff7a3c', sprite.size];
    fillDisc(
      ctx,
      0,
      0,
      reach,
      blend(ctx.createRadialGradient(0, 0, 0, 0, 0, reach), `${glow}88`, `${glow}22`, `${glow}00`),
    );
    paintSprite(ctx, sprite);
  } else {
    fillPath(ctx, 'M0-2a2 2 0 0 1 0 4L-16 0z', '#fff3b0');
  }
  ctx.restore();
}

function paintRobot(ctx: Context, { robot, steps, safeUntil }: Game): void {
  ctx.save();
  ctx.globalAlpha = steps < safeUntil && steps % 24 < 12 ? 0.35 : 1;
  ctx.translate(robot.body.x, robot.body.y);
  ctx.save();
  ctx.scale(robot.facing, 1);
  if (robot.isFlying) fillPath(ctx, `M-12 7h5l-2.5 ${between(9, 17)}z`, '#ffc46c');
  paintSprite(ctx, ROBOT);
  ctx.restore();
  ctx.rotate(robot.aim);
  fillPath(ctx, 'M0-2H14V2H0a2 2 0 0 1 0-4z', '#6cb8ff');
  ctx.restore();
}

function paintGauges(ctx: Context, { shields, robot }: Game): void {
  ctx.save();
  ctx.translate(0, 22);
  for (let i = 0; i < 3; i++) {
    ctx.translate(22, 0);
    fillPath(ctx, SHIELD, i < shields ? color('good') : '#ffffff22');
  }
  fillPath(ctx, 'M20-3h70v6h-70z', '#ffffff22');
  fillPath(ctx, `M20-3h${70 * robot.fuel}v6H20z`, color('second'));
  ctx.restore();
}

export function paintGame(ctx: Context, game: Game): void {
  for (const layer of [SKY, game.terrain.picture.canvas]) ctx.drawImage(layer, 0, 0, STAGE.width, STAGE.height);
  fillPath(ctx, `M0 ${BEDROCK}H${STAGE.width}V${STAGE.height}H0z`, '#241b33');
  game.sparks.paint(ctx);
  for (const thing of game.things) paintThing(ctx, thing);
  if (game.outcome !== 'lost') paintRobot(ctx, game);
  paintGauges(ctx, game);
}

export function paintShapes(ctx: Context, { world }: Game): void {
  ctx.lineWidth = 1;
  ctx.strokeStyle = color('text');
  world.draw(ctx);
  ctx.lineWidth = 2;
  ctx.strokeStyle = color('hit');
  world.draw(ctx, { shapes: false, contacts: true });
}

export function paintBanner(ctx: Context, title: string, advice: string): void {
  fillPath(ctx, `M0 186h${STAGE.width}v104H0z`, '#0b1029bb');
  Object.assign(ctx, { textAlign: 'center', fillStyle: color('text'), font: '600 40px system-ui, sans-serif' });
  ctx.fillText(title, STAGE.width / 2, 236);
  ctx.font = '26px system-ui, sans-serif';
  ctx.fillText(advice, STAGE.width / 2, 273);
}
