const warned = new Set<string>();

/** Reports a likely mistake that is no error. Each message is given once, since a call may run in every frame. */
export function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(message);
  warned.add(message);
}
