import { checkBetween, checkCoordinate, isCoordinate, isList, isObject } from '../../runtime/check.js';
import { MAX_VERTICES } from '../../runtime/limits.js';
import { PathCommand } from '../abi.generated.js';

const CALLER = 'path';

type CornerRadius = number | { x?: number; y?: number };

/**
 * What `path` gives a drawing function: the path methods of a canvas's context. Unlike a canvas's, they throw for NaN.
 * @example
 * const triangle = (ctx: PathContext) => [[0, 0], [9, 0], [0, 9]].forEach(([x, y]) => ctx.lineTo(x, y));
 */
export interface PathContext {
  /** Does nothing, so that several drawings add up. */
  beginPath(): void;
  /** Ends the outline, and starts the next at its first point. */
  closePath(): void;
  /** Starts a new outline at the point. */
  moveTo(x: number, y: number): void;
  /** Adds a straight line to the point. */
  lineTo(x: number, y: number): void;
  /** Adds a Bézier curve with one control point. */
  quadraticCurveTo(cpx: number, cpy: number, x: number, y: number): void;
  /** Adds a Bézier curve with two control points. */
  bezierCurveTo(cp1x: number, cp1y: number, cp2x: number, cp2y: number, x: number, y: number): void;
  /** Rounds the corner at (x1, y1), on the way to (x2, y2). */
  arcTo(x1: number, y1: number, x2: number, y2: number, radius: number): void;
  /** Adds an arc of a circle, between two angles in radians. */
  arc(x: number, y: number, radius: number, start: number, end: number, counterclockwise?: boolean): void;
  /** Adds an arc of an ellipse, between two angles in radians. */
  ellipse(
    x: number,
    y: number,
    radiusX: number,
    radiusY: number,
    rotation: number,
    start: number,
    end: number,
    counterclockwise?: boolean,
  ): void;
  /** Adds a rectangle, as an outline of its own. */
  rect(x: number, y: number, width: number, height: number): void;
  /** Adds a rectangle with round corners, as an outline of its own. */
  roundRect(x: number, y: number, width: number, height: number, radii?: CornerRadius | Iterable<CornerRadius>): void;
}

/** @internal Path commands, as the module takes them. */
export class PathRecording {
  readonly numbers: number[] = [];
  private count = 0;

  /** `name` is what an error calls the command. */
  add(name: string, command: PathCommand, ...values: unknown[]): void {
    if (++this.count > MAX_VERTICES) throw new RangeError(`${CALLER}: the path has over 2^22 commands`);
    this.numbers.push(command);
    for (const value of values)
      this.numbers.push(isCoordinate(value) ? value : checkCoordinate(CALLER, `each number of ${name}`, value));
  }
}

const checkRadius = (name: string, radius: unknown): number => checkBetween(CALLER, `the radius of ${name}`, radius, 0);

/** The radii of a rect's corners, clockwise from the top left, scaled down to fit as on a canvas. */
function cornersOf(radii: unknown, width: number, height: number): number[][] {
  const given = isList(radii) ? (Array.prototype.slice.call(radii, 0, 5) as unknown[]) : [radii];
  if (given.length === 0 || given.length > 4) throw new RangeError(`${CALLER}: roundRect takes from 1 to 4 radii`);
  const [first, second = first, third = first, fourth = second] = given;
  const corners = [first, second, third, fourth].map((radius) =>
    (isObject(radius) ? [radius.x ?? 0, radius.y ?? 0] : [radius, radius]).map((each) =>
      checkRadius('roundRect', each),
    ),
  );
  const shares = corners.map(
    (corner, i) => (corner[i % 2] + corners[(i + 1) % 4][i % 2]) / Math.abs(i % 2 ? height : width),
  );
  const excess = Math.max(1, ...shares.map((share) => share || 0));
  return corners.map((corner) => corner.map((radius) => radius / excess));
}

/** @internal */
export function contextFor(recording: PathRecording): PathContext {
  const add = recording.add.bind(recording);
  const addEllipse = (name: string, [x, y, radiusX, radiusY, ...angles]: number[], counterclockwise = false): void => {
    const radii = [radiusX, radiusY].map((radius) => checkRadius(name, radius));
    add(name, PathCommand.ellipse, x, y, ...radii, ...angles, counterclockwise ? 1 : 0);
  };
  const addRect = (name: string, given: unknown[], radii: unknown): void => {
    const [x, y, width, height] = given.map((value) => checkCoordinate(CALLER, `each number of ${name}`, value));
    const [across, down] = [width < 0 ? -1 : 1, height < 0 ? -1 : 1];
    cornersOf(radii, width, height).forEach(([radiusX, radiusY], i) => {
      const [isRight, isLow] = [i === 1 || i === 2, i >= 2];
      const [cornerX, cornerY] = [isRight ? x + width : x, isLow ? y + height : y];
      const onLevel = [cornerX + (isRight ? -across : across) * radiusX, cornerY];
      const onUpright = [cornerX, cornerY + (isLow ? -down : down) * radiusY];
      const [from, to] = i % 2 ? [onLevel, onUpright] : [onUpright, onLevel];
      add(name, i === 0 ? PathCommand.moveTo : PathCommand.lineTo, ...from);
      add(name, PathCommand.svgArc, radiusX, radiusY, 0, 0, across === down ? 1 : 0, ...to);
    });
    add(name, PathCommand.moveTo, x, y);
  };
  /* eslint-disable @typescript-eslint/no-confusing-void-expression -- each method is one line */
  return {
    beginPath: () => undefined,
    closePath: () => add('closePath', PathCommand.closePath),
    moveTo: (x, y) => add('moveTo', PathCommand.moveTo, x, y),
    lineTo: (x, y) => add('lineTo', PathCommand.lineTo, x, y),
    quadraticCurveTo: (cpx, cpy, x, y) => add('quadraticCurveTo', PathCommand.quadraticCurveTo, cpx, cpy, x, y),
    bezierCurveTo: (x1, y1, x2, y2, x, y) => add('bezierCurveTo', PathCommand.bezierCurveTo, x1, y1, x2, y2, x, y),
    arcTo: (x1, y1, x2, y2, radius) => add('arcTo', PathCommand.arcTo, x1, y1, x2, y2, checkRadius('arcTo', radius)),
    arc: (x, y, radius, start, end, backward) => addEllipse('arc', [x, y, radius, radius, 0, start, end], backward),
    ellipse: (x, y, radiusX, radiusY, rotation, start, end, backward) =>
      addEllipse('ellipse', [x, y, radiusX, radiusY, rotation, start, end], backward),
    rect: (x, y, width, height) => addRect('rect', [x, y, width, height], 0),
    roundRect: (x, y, width, height, radii = 0) => addRect('roundRect', [x, y, width, height], radii),
  };
  /* eslint-enable @typescript-eslint/no-confusing-void-expression */
}
