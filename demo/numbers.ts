export const between = (low: number, high: number): number => low + (high - low) * Math.random();

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
