export const listOf = (length, make) => Array.from({ length }, (_, i) => make(i));

export const pairsOf = (items) => items.flatMap((a) => items.map((b) => [a, b]));

/** The indices that a frame reports. */
export const eventsOf = ({ indices, entered, exited }) => [indices, entered.indices, exited.indices];
