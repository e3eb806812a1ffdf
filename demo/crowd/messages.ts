import type { WorldOptions, WorldStats } from 'hitmask';

/** Above this many bodies, each is only a few pixels across, and is drawn as a dot. */
export const MOST_OUTLINED = 2000;

export type Kind = 'simple' | 'twigs';

export interface Settings extends Pick<WorldOptions, 'broadPhase' | 'bounds'> {
  count: number;
  /** How many of them are in the world. The rest keep their places until they are wanted again. */
  tested: number;
  kind: Kind;
}

export interface View {
  /** In pixels. */
  width: number;
  showsCells: boolean;
  showsBounds: boolean;
  colors: Record<'free' | 'hit' | 'cells' | 'bounds', string>;
}

/** The page asks the worker for one frame at a time. */
export interface Request {
  settings: Settings;
  view: View;
  isPaused: boolean;
}

export interface Frame {
  picture: ImageBitmap;
  stats: WorldStats;
  pairs: number;
}
