import { distance, type Placed, point, type Vec } from 'hitmask';
import { arrowStep, onDrag, onKey, onWheel } from './events.js';
import { wrapAngle } from './numbers.js';
import { fromPixels, keepOnStage } from './stage.js';

/** In CSS pixels: how far a finger may miss what it takes. */
export const REACH = 14;
const TURN_STEP = 0.05;

/** One with no rotation only moves. */
type Item = Vec & { rotation?: number };

export interface Arrangement<T> {
  /** From the bottom to the top. */
  items: () => T[];
  shapeOf: (item: T) => Placed;
  selected: () => T;
  select: (item: T) => void;
  changed: () => void;
}

/** Lets the pointer, the wheel and the keys pick, move and turn the items. */
export function arrange<T extends Item>(canvas: HTMLCanvasElement, arrangement: Arrangement<T>): void {
  const { items, shapeOf, selected, select, changed } = arrangement;
  const itemAt = ({ x, y }: Vec): T | undefined => {
    const gaps = items().map((item) => distance(shapeOf(item), point(x, y)));
    const least = Math.min(...gaps);
    return least < fromPixels(canvas, REACH) ? items()[gaps.lastIndexOf(least)] : undefined;
  };
  const turn = (item: Item, angle: number): void => {
    if (item.rotation !== undefined) item.rotation = wrapAngle(item.rotation + angle);
  };
  const press = (event: KeyboardEvent): boolean => {
    const [step, key, item, all] = [arrowStep(event), event.key.toLowerCase(), selected(), items()];
    if (step) Object.assign(item, keepOnStage({ x: item.x + step.x, y: item.y + step.y }));
    else if (key === 'q' || key === 'e') turn(item, key === 'e' ? TURN_STEP : -TURN_STEP);
    else if (key === 'n') select(all[(all.indexOf(item) + 1) % all.length]);
    else return false;
    return true;
  };

  onDrag(canvas, itemAt, (item) => {
    select(item);
    changed();
  });
  onWheel(canvas, (amount, { shiftKey }) => {
    if (!shiftKey) turn(selected(), amount);
    changed();
  });
  onKey(canvas, press, changed);
}
