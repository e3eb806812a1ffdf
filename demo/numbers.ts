export const between = (low: number, high: number): number => low + (high - low) * Math.random();

export const whole = (value: number): string => Math.round(value).toLocaleString('en');
