import { fitCircle, type Placed, type Polygon } from 'hitmask';
import { paintSprite, type Sprite } from '../masks/sprite.js';
import { paintShape } from '../shapes/paint.js';

/** Leaves room on the stage for the loosest fit, at any turn. */
const RADIUS = 175;

/** What is fitted: a shape about the origin, and its picture. */
export interface Source {
  shape: Placed;
  paint: (ctx: CanvasRenderingContext2D) => void;
}

export interface Placement {
  x: number;
  y: number;
  rotation: number;
  scaleX: number;
  scaleY: number;
}

export function paintAt(ctx: CanvasRenderingContext2D, at: Placement, paint: Source['paint']): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(at.rotation);
  ctx.scale(at.scaleX, at.scaleY);
  paint(ctx);
  ctx.restore();
}

/** The pose that brings a shape to the origin, at the size that every source has. */
function centring(shape: Placed): Placement {
  const circle = fitCircle(shape);
  if (!circle) throw new Error('An empty shape has no centre');
  const scale = RADIUS / circle.radius;
  return { x: -circle.x * scale, y: -circle.y * scale, rotation: 0, scaleX: scale, scaleY: scale };
}

export function spriteSource(sprite: Sprite): Source {
  const centred = { ...sprite, ...centring(sprite.shape), pivotX: 0, pivotY: 0 };
  return {
    shape: centred,
    paint: (ctx) => {
      paintSprite(ctx, centred);
    },
  };
}

export function outlineSource(outline: Polygon): Source {
  const centred = { shape: outline, ...centring(outline) };
  return {
    shape: centred,
    paint: (ctx) => {
      paintShape(ctx, centred, 'second', 0.7);
    },
  };
}

export function turned({ shape, paint }: Source, rotation: number): Source {
  const at = { x: 0, y: 0, rotation, scaleX: 1, scaleY: 1 };
  return {
    shape: { shape, rotation },
    paint: (ctx) => {
      paintAt(ctx, at, paint);
    },
  };
}
