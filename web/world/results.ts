import type { Vec } from '../geometry.js';
import type { Body } from './body.js';
import type { DetectionOf, PairsOf } from './pairs.js';

export type Pairs<T = unknown> = PairsOf<Body<T>>;
export type Detection<T = unknown> = DetectionOf<Body<T>>;

export interface MoveResult<T = unknown> {
  /** How far it went. */
  dx: number;
  dy: number;
  /** What it slid along, was stopped by or stepped onto. Each normal points out of that body. */
  hits: { body: Body<T>; point: Vec; normal: Vec }[];
}
