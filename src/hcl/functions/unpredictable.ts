// Functions that have a type and no value here.
import type { CallContext, EagerFunction } from "../evaluation/scope.ts";
import { NUMBER, STRING } from "../values/type.ts";
import { refinedUnknown, type Value } from "../values/value.ts";
import { text, value } from "./define.ts";

/** These give a new result each time, so Terraform calls them only during the apply. */
function duringApply(_: readonly Value[], { call }: CallContext): Value {
  const origin = { address: `${call.name.text}()`, span: call.span };
  return refinedUnknown(STRING, { kind: "after-apply", origin }, "slightly");
}

export const UNPREDICTABLE_FUNCTIONS: Record<string, EagerFunction> = {
  bcrypt: {
    parameters: [value("str", STRING, { allowsUnknown: true })],
    rest: value("cost", NUMBER, { allowsUnknown: true }),
    most: 2,
    returns: STRING,
    compute: duringApply,
  },
  plantimestamp: { parameters: [], returns: STRING },
  // The result is a secret, which we have no reason to hold.
  rsadecrypt: { parameters: [text("ciphertext"), text("privatekey")], returns: STRING },
  timestamp: { parameters: [], returns: STRING, compute: duringApply },
  uuid: { parameters: [], returns: STRING, compute: duringApply },
};
