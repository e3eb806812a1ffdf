/** A normal number, by Box and Muller's method. */
export const gaussian = (rand) => Math.sqrt(-2 * Math.log(1 - rand())) * Math.cos(rand(0, 2 * Math.PI));
