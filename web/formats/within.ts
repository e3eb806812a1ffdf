// Errors that say where they arose. Each level of a reader adds its own place, as in: file, layer, field.

function located(place: string, error: unknown): RangeError {
  const { message, cause = error } = error as Error;
  return new RangeError(`${place}: ${message}`, { cause });
}

export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw located(place, error);
  }
}

export async function withinAsync<T>(place: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw located(place, error);
  }
}
