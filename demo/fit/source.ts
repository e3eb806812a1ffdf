import { fitCircle, type Placed, type Polygon } from 'hitmask';
import { paintAt, paintShape, type Placement } from '../common/paint.js';
import { paintSprite, type Sprite } from '../common/sprite.js';

/** Every source is scaled to this radius, which leaves room on the stage for the loosest fit at any rotation. */
const RADIUS = 175;

/** What is fitted: a shape about the origin, and its picture. */
export interface Source {
  shape: Placed;
  paint: (ctx: CanvasRenderingContext2D) => void;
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
      paintAt(ctx, at, () => {
        paint(ctx);
      });
    },
  };
}
