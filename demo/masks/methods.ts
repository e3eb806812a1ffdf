import { bounds, compositeCollision, drawShape, Mask, pixelCollision, rect } from 'hitmask';
import { readableContext } from '../common/dom.js';
import { paintSprite, type Sprite } from '../common/sprite.js';
import { STAGE } from '../common/stage.js';

/** Two sprites, and the whole pixels of the stage that both their boxes reach. */
export interface Pair {
  a: Sprite;
  b: Sprite;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Method {
  name: string;
  /** For a method that needs no library: what it does, given the `box` to read. */
  canvasCode?: string[];
  collides(pair: Pair): boolean;
  /** Fills the shared pixels of the stage in the context's style, and returns how many there are. */
  highlight(ctx: CanvasRenderingContext2D, pair: Pair): number;
}

export function pairOf(a: Sprite, b: Sprite): Pair | undefined {
  const [first, second] = [bounds(a, { fast: true }), bounds(b, { fast: true })];
  if (!first || !second) return undefined;
  const x = Math.floor(Math.max(first.x, second.x, 0));
  const y = Math.floor(Math.max(first.y, second.y, 0));
  const width = Math.ceil(Math.min(first.x + first.width, second.x + second.width, STAGE.width)) - x;
  const height = Math.ceil(Math.min(first.y + first.height, second.y + second.height, STAGE.height)) - y;
  return width > 0 && height > 0 ? { a, b, x, y, width, height } : undefined;
}

/** A canvas smooths the rim of a turned image. A pixel there that is over half opaque has its centre inside. */
const HALF_OPAQUE = 127;

const offstage = readableContext(STAGE.width, STAGE.height);

/** Draws a sprite and reads its pixels back. With `within`, keeps only the pixels which that sprite covers too. */
function readPixels({ x, y, width, height }: Pair, sprite: Sprite, within?: Sprite): ImageData {
  offstage.save();
  offstage.beginPath();
  offstage.rect(x, y, width, height);
  offstage.clip();
  offstage.clearRect(x, y, width, height);
  paintSprite(offstage, sprite);
  offstage.globalCompositeOperation = 'destination-in';
  if (within) paintSprite(offstage, within);
  offstage.restore();
  return offstage.getImageData(x, y, width, height);
}

/** A method whose shared pixels are those that are opaque in both of the images that it reads. */
function canvasMethod(name: string, canvasCode: string[], read: (pair: Pair) => [ImageData, ImageData]): Method {
  return {
    name,
    canvasCode,
    collides(pair) {
      const [{ data: first }, { data: second }] = read(pair);
      for (let i = 3; i < first.length; i += 4) if (first[i] > HALF_OPAQUE && second[i] > HALF_OPAQUE) return true;
      return false;
    },
    highlight(ctx, pair) {
      const [first, second] = read(pair);
      for (let i = 3; i < first.data.length; i += 4) if (second.data[i] <= HALF_OPAQUE) first.data[i] = 0;
      const shape = Mask.from(first, { threshold: HALF_OPAQUE });
      drawShape(ctx, { shape, x: pair.x, y: pair.y });
      const count = shape.count();
      shape.dispose();
      return count;
    },
  };
}

const [shared, onStage] = [new Mask(0, 0), new Mask(0, 0)];
const WHOLE_STAGE = rect(0, 0, STAGE.width, STAGE.height);

export const METHODS: Method[] = [
  {
    name: 'hitmask',
    collides: ({ a, b }) => pixelCollision(a, b),
    highlight(ctx, { a, b }) {
      const anywhere = compositeCollision(a, b, { pixelSize: 1, into: shared });
      // hitmask sees past the edge of the stage too, where a canvas has no pixels to compare with.
      const hit = anywhere && compositeCollision(anywhere, WHOLE_STAGE, { into: onStage });
      if (hit) drawShape(ctx, hit);
      return hit?.count ?? 0;
    },
  },
  canvasMethod(
    'getImageData',
    [
      'const [first, second] = [a, b].map((sprite) => {',
      '  ctx.clearRect(...box);',
      '  sprite.draw(ctx);',
      '  return ctx.getImageData(...box).data;',
      '});',
      'first.filter((alpha, i) => i % 4 === 3 && alpha > 127 && second[i] > 127).length;',
    ],
    (pair) => [readPixels(pair, pair.a), readPixels(pair, pair.b)],
  ),
  canvasMethod(
    'globalCompositeOperation',
    [
      'ctx.reset();',
      'a.draw(ctx);',
      "ctx.globalCompositeOperation = 'destination-in';",
      'b.draw(ctx);',
      'ctx.getImageData(...box).data.filter((alpha, i) => i % 4 === 3 && alpha > 127).length;',
    ],
    (pair) => {
      const kept = readPixels(pair, pair.a, pair.b);
      return [kept, kept];
    },
  ),
];
