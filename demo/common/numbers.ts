export const between = (low: number, high: number): number => low + (high - low) * Math.random();

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** The same direction, from -π to π. */
export const wrapAngle = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

/** Only a whole is 100%. */
export const percent = (share: number): string => `${share > 1 - 1e-6 ? 100 : Math.min(99, Math.round(100 * share))}%`;

/** To a hundredth, which is finer than any screen or print of the stage. */
export const rounded = (length: number): number => Number(length.toFixed(2));

export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
