import { between } from '../common/numbers.js';
import { STAGE } from '../common/stage.js';

/** The field grows with the crowd, so that the crowd is always as dense. */
const AREA_PER_BODY = 800;

/** The circles that bodies orbit in, in the stage's units. They make the crowd uneven, to show how an index adapts. */
const EDDIES = [
  { x: 255, y: 250, radius: 240, way: 1 },
  { x: 625, y: 170, radius: 160, way: -1 },
  { x: 600, y: 385, radius: 105, way: 1 },
];
/** Bodies are dealt to eddies in this repeating order, which sets each eddy's share. */
const EDDY_OF_BODY = [0, 1, 0, 0, 1, 0, 2, 0, 1, 0].map((index) => EDDIES[index]);

export type Poses = Record<'x' | 'y' | 'rotation', Float64Array>;

/** The poses of bodies that circle in a few eddies. */
export class Swirl {
  /** World units per stage unit. */
  readonly scale: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly rotation: Float64Array;
  /** The poses before the last step. */
  readonly previous: Poses;
  readonly #orbitSpeed: Float64Array;
  readonly #spin: Float64Array;

  constructor(readonly count: number) {
    const column = (): Float64Array => new Float64Array(count);
    [this.x, this.y, this.rotation, this.#orbitSpeed, this.#spin] = [column(), column(), column(), column(), column()];
    this.scale = Math.sqrt((count * AREA_PER_BODY) / (STAGE.width * STAGE.height));
    for (let i = 0; i < count; i++) {
      const { x, y, radius, way } = EDDY_OF_BODY[i % EDDY_OF_BODY.length];
      const [reach, angle] = [radius * Math.sqrt(1 - Math.sqrt(Math.random())), between(0, 2 * Math.PI)];
      this.x[i] = this.scale * (x + reach * Math.cos(angle));
      this.y[i] = this.scale * (y + reach * Math.sin(angle));
      this.rotation[i] = between(0, 2 * Math.PI);
      this.#orbitSpeed[i] = (way * between(0.15, 0.8)) / (reach + 30);
      this.#spin[i] = between(-0.03, 0.03);
    }
    this.previous = { x: column(), y: column(), rotation: column() };
    this.step();
  }

  step(): void {
    const { x, y, rotation, scale } = this;
    for (const column of ['x', 'y', 'rotation'] as const) this.previous[column].set(this[column]);
    for (let i = 0; i < this.count; i++) {
      const eddy = EDDY_OF_BODY[i % EDDY_OF_BODY.length];
      // Using the new x for y keeps the orbit closed, with no sine or cosine.
      x[i] -= this.#orbitSpeed[i] * (y[i] - scale * eddy.y);
      y[i] += this.#orbitSpeed[i] * (x[i] - scale * eddy.x);
      rotation[i] += this.#spin[i];
    }
  }
}
