import type { CallContext, EagerFunction } from "../evaluation/scope.ts";
import { deepMarks, withMarks, withoutMarks } from "../values/marks.ts";
import { BOOL, DYNAMIC, type Type } from "../values/type.ts";
import { boolValue, mappingValue, nullValue, sequenceValue, TRUE, type Value } from "../values/value.ts";
import { asGiven, define } from "./define.ts";
import type { FunctionEnvironment } from "./environment.ts";
import { isUnknown, waitingFor } from "./partial.ts";

function ofAnyValue(returns: Type, compute: (value: Value, context: CallContext) => Value): EagerFunction {
  return define({
    parameters: [asGiven("value", DYNAMIC, { allowsNull: true })],
    returns,
    compute: ([value], context) => compute(value, context),
  });
}

function sensitive(value: Value, { call }: CallContext): Value {
  return withMarks(value, { sensitive: { address: "sensitive()", span: call.span } });
}

/** It takes the mark off the value itself, and leaves any that are deeper inside. */
function nonsensitive(value: Value): Value {
  return withMarks(withoutMarks(value), { ephemeral: value.marks?.ephemeral });
}

function ephemeralAsNull(value: Value): Value {
  if (value.marks?.ephemeral) {
    const emptied = isUnknown(value) ? withoutMarks(value) : nullValue(value.type);
    return withMarks(emptied, { sensitive: value.marks.sensitive });
  }
  if (!deepMarks(value)?.ephemeral) return value;
  if (value.kind === "sequence")
    return withMarks(sequenceValue(value.type, value.items.map(ephemeralAsNull)), value.marks);
  if (value.kind !== "mapping") return value;
  const entries = new Map([...value.entries].map(([key, member]) => [key, ephemeralAsNull(member)]));
  return withMarks(mappingValue(value.type, entries), value.marks);
}

export function sensitivityFunctions({ tool }: FunctionEnvironment): Record<string, EagerFunction> {
  function issensitive(value: Value): Value {
    if (!isUnknown(value)) return boolValue(value.marks?.sensitive !== undefined);
    return value.marks?.sensitive && tool === "terraform" ? TRUE : waitingFor(BOOL, [value]);
  }

  return {
    ephemeralasnull: ofAnyValue(DYNAMIC, ephemeralAsNull),
    issensitive: ofAnyValue(BOOL, issensitive),
    nonsensitive: ofAnyValue(DYNAMIC, nonsensitive),
    sensitive: ofAnyValue(DYNAMIC, sensitive),
  };
}
