import type { Placed, Vec } from 'hitmask';
import { CATALOGUE } from './catalogue.js';

export interface Figure extends Vec {
  shape: Placed;
  rotation: number;
}

export const a: Figure = { shape: CATALOGUE['Convex polygon'], x: 190, y: 190, rotation: 0.2 };
export const b: Figure = { shape: CATALOGUE.Rect, x: 430, y: 250, rotation: -1.1 };

export const rayStart: Vec = { x: 130, y: 440 };
export const rayAim: Vec = { x: 250, y: 380 };
/** Where the sweep of shape `a` ends. */
export const goal: Vec = { x: 700, y: 150 };
export const sweepSettings = { rotation: 0, samples: 2 };
