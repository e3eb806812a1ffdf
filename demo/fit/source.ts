import { fitCircle, type Placed, type Polygon, type Vec } from 'hitmask';
import { paintAt, paintShape, type Placement } from '../common/paint.js';
import { fields, shapeCode } from '../common/snippets.js';
import { maskCode, paintSprite, type Sprite } from '../common/sprite.js';

/** Every source is shown at this radius, which leaves room on the stage for the loosest fit at any rotation. */
const RADIUS = 175;

export interface Source {
  /** What is fitted, in the units that a user of the fit would have: for a sprite, its file's pixels. */
  original: Placed;
  /** The lines that declare that as `source`. */
  code: string[];
  /** It turns about this point. */
  centre: Vec;
  /** Brings it, and its fits, to the origin, at the size that every source is shown. */
  centring: Placement;
  /** Paints it there. */
  paint: (ctx: CanvasRenderingContext2D) => void;
}

export const centred = ({ original, centring }: Source, shape = original): Placed => ({ shape, ...centring });

function placing(original: Placed): Pick<Source, 'original' | 'centre' | 'centring'> {
  const circle = fitCircle(original);
  if (!circle) throw new Error('An empty shape has no centre');
  const { x, y, radius } = circle;
  const scale = RADIUS / radius;
  const centring = { x: -x * scale, y: -y * scale, rotation: 0, scaleX: scale, scaleY: scale };
  return { original, centre: { x, y }, centring };
}

export function spriteSource(sprite: Sprite): Source {
  const inFile = { x: 0, y: 0, rotation: 0, pivotX: 0, pivotY: 0, scaleX: sprite.reduction, scaleY: sprite.reduction };
  const original = { ...sprite, ...inFile };
  const placed = placing(original);
  return {
    ...placed,
    code: [`const source = ${maskCode(sprite)};`],
    paint: (ctx) => {
      paintAt(ctx, placed.centring, () => {
        paintSprite(ctx, original);
      });
    },
  };
}

export function outlineSource(outline: Polygon): Source {
  const placed = placing(outline);
  return {
    ...placed,
    code: [`const source = ${shapeCode(outline)};`],
    paint: (ctx) => {
      paintShape(ctx, { shape: outline, ...placed.centring }, 'second', 0.7);
    },
  };
}

export function turned(source: Source, rotation: number): Source {
  if (rotation === 0) return source;
  const { x, y } = source.centre;
  const pose = { rotation, x, y, pivotX: x, pivotY: y };
  return {
    ...source,
    original: { shape: source.original, ...pose },
    code: [
      ...source.code.map((line) => line.replace('const source', 'const shape')),
      `const source = { shape, ${fields(pose).join(', ')} };`,
    ],
    paint: (ctx) => {
      paintAt(ctx, { x: 0, y: 0, rotation, scaleX: 1, scaleY: 1 }, () => {
        source.paint(ctx);
      });
    },
  };
}
