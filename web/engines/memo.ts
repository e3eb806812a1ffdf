/** Keeps one value for each owner, for as long as the owner lives and the inputs that made the value stay the same. */
export class Memo<Value> {
  private readonly entries = new WeakMap<object, { inputs: unknown[]; value: Value }>();

  get(owner: object, inputs: unknown[], make: () => Value): Value {
    const entry = this.entries.get(owner);
    if (entry?.inputs.length === inputs.length && entry.inputs.every((input, i) => input === inputs[i]))
      return entry.value;
    const value = make();
    this.entries.set(owner, { inputs, value });
    return value;
  }
}
