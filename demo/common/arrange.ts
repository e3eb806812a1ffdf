import { distance, type Placed, point, type Vec } from 'hitmask';
import { arrowStep, onDrag, onKey, onWheel } from './events.js';
import { wrapAngle } from './numbers.js';
import { fromPixels, keepOnStage } from './stage.js';

/** How far a finger may miss an item and still pick it, in CSS pixels. */
export const REACH = 14;
const TURN_STEP = 0.05;

/** An item without a `rotation` can be moved but not turned. */
type Item = Vec & { rotation?: number };

export interface Arrangement<T> {
  /** The items in drawing order, bottom first. */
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
