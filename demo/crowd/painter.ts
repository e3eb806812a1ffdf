import { drawShape, type World } from 'hitmask';
import { readableContext } from '../common/dom.js';
import { STAGE } from '../common/stage.js';
import { MOST_OUTLINED, type View } from './messages.js';
import type { Swirl } from './swirl.js';

type Context = OffscreenCanvasRenderingContext2D;

/** Drawing a large crowd's index cells takes longer than finding its pairs, so it gets only this share of the time. */
const CELLS_SHARE = 0.2;

/** A colour as the four bytes of a pixel. */
function pixelOf(color: string): number {
  const ctx = readableContext(1, 1);
  ctx.fillStyle = color;
  ctx.fillRect(0, 0, 1, 1);
  return new Uint32Array(ctx.getImageData(0, 0, 1, 1).data.buffer)[0];
}

/** Paints one world in one view. */
export class Painter {
  readonly #ctx: Context;
  readonly #cellsCtx: Context;
  readonly #image: ImageData;
  /** Pixels per world unit. */
  readonly #zoom: number;
  readonly #isHit: Uint8Array;
  readonly #dotColors: number[];
  #cells?: Uint32Array;
  #cellsDue = 0;

  constructor(
    private readonly world: World,
    private readonly swirl: Swirl,
    private readonly count: number,
    private readonly view: View,
  ) {
    const [width, height] = [view.width, Math.ceil((view.width * STAGE.height) / STAGE.width)];
    [this.#ctx, this.#cellsCtx] = [readableContext(width, height), readableContext(width, height)];
    this.#image = new ImageData(width, height);
    this.#zoom = width / (STAGE.width * swirl.scale);
    this.#isHit = new Uint8Array(count);
    this.#dotColors = [view.colors.free, view.colors.hit].map(pixelOf);
    for (const ctx of [this.#ctx, this.#cellsCtx]) {
      ctx.scale(this.#zoom, this.#zoom);
      // A line of up to one pixel is far quicker to stroke than a wider one.
      ctx.lineWidth = 0.99 / this.#zoom;
    }
  }

  paint(pairIndices: Uint32Array): ImageBitmap {
    this.#isHit.fill(0);
    for (const index of pairIndices) this.#isHit[index] = 1;
    if (this.swirl.count > MOST_OUTLINED) this.#paintDots();
    else this.#paintShapes();
    return this.#ctx.canvas.transferToImageBitmap();
  }

  #strokeCells(ctx: Context): void {
    ctx.strokeStyle = this.view.colors.cells;
    this.world.draw(ctx, { shapes: false, index: true });
  }

  #paintShapes(): void {
    const [ctx, { colors, showsCells, showsBounds }] = [this.#ctx, this.view];
    if (showsCells) this.#strokeCells(ctx);
    for (const [index, isHit] of this.#isHit.entries()) {
      const body = this.world.body(index);
      ctx.fillStyle = isHit ? colors.hit : colors.free;
      if (body) drawShape(ctx, body);
    }
    ctx.strokeStyle = colors.bounds;
    if (showsBounds) this.world.draw(ctx, { shapes: false, bounds: true });
  }

  #recentCells(): Uint32Array {
    const start = performance.now();
    if (this.#cells && start < this.#cellsDue) return this.#cells;
    const { width, height } = this.#image;
    this.#cellsCtx.clearRect(0, 0, width / this.#zoom, height / this.#zoom);
    this.#strokeCells(this.#cellsCtx);
    this.#cells = new Uint32Array(this.#cellsCtx.getImageData(0, 0, width, height).data.buffer);
    this.#cellsDue = start + (performance.now() - start) / CELLS_SHARE;
    return this.#cells;
  }

  #paintDots(): void {
    const { width, data } = this.#image;
    const { x, y } = this.swirl;
    const pixels = new Uint32Array(data.buffer);
    if (this.view.showsCells) pixels.set(this.#recentCells());
    else pixels.fill(0);
    const side = Math.max(1, Math.round(7 * this.#zoom));
    for (let i = 0; i < this.count; i++) {
      const corner = Math.round(y[i] * this.#zoom - side / 2) * width + Math.round(x[i] * this.#zoom - side / 2);
      const color = this.#dotColors[this.#isHit[i]];
      for (let row = 0; row < side; row++) {
        for (let column = 0; column < side; column++) pixels[corner + row * width + column] = color;
      }
    }
    this.#ctx.putImageData(this.#image, 0, 0);
  }
}
