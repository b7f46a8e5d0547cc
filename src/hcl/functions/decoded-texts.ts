import type { CallContext } from "../evaluation/scope.ts";
import type { Value } from "../values/value.ts";

/** In characters of source text. A monorepo decodes the same few files in every root and every instance. */
const MOST_REMEMBERED = 4_000_000;
const CHARACTERS_PER_STEP = 16;

/** A decoder that remembers its results. Values never change, so they can be shared. */
export class DecodedTexts {
  readonly #values = new Map<string, Value>();
  #characters = 0;

  decode(text: string, { spend }: CallContext, decoder: () => Value): Value {
    const known = this.#values.get(text);
    if (known) return known;
    spend(text.length / CHARACTERS_PER_STEP);
    const value = decoder();
    if (this.#characters + text.length > MOST_REMEMBERED) {
      this.#values.clear();
      this.#characters = 0;
    }
    this.#values.set(text, value);
    this.#characters += text.length;
    return value;
  }
}
