/** In types or values. Below it, working a result out again is quicker than keeping it in a weak map. */
export const WORTH_KEEPING = 64;

/**
 * The last result of a computation, for each first input. Values and types share parts, and the same large value
 * meets the same expression once for each instance of a resource, so the same inputs tend to come again at once.
 */
export class LastResults<Input extends object, Result> {
  readonly #byFirstInput = new WeakMap<Input, { inputs: readonly Input[]; result: Result }>();

  /** `size` is that of all the inputs together. */
  of(inputs: readonly Input[], size: number, compute: () => Result): Result {
    const first = inputs[0];
    if (!first || size < WORTH_KEEPING) return compute();
    const last = this.#byFirstInput.get(first);
    const isRepeat = last?.inputs.length === inputs.length && last.inputs.every((input, at) => input === inputs[at]);
    if (last && isRepeat) return last.result;
    const result = compute();
    this.#byFirstInput.set(first, { inputs, result });
    return result;
  }
}
