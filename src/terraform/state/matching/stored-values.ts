// Evaluates a configuration as a later plan would: with resources giving the attributes that the state has for them.

import type { Json } from "../../../findings/json.ts";
import { convert } from "../../../hcl/values/convert.ts";
import { decimalOfFloat } from "../../../hcl/values/decimal.ts";
import { isAfterApply, isWhollyKnown } from "../../../hcl/values/known.ts";
import { withMarks } from "../../../hcl/values/marks.ts";
import {
  boolValue,
  mappingValue,
  NULL,
  numberValue,
  objectValue,
  stringValue,
  tupleValue,
  type Value,
} from "../../../hcl/values/value.ts";
import type { EvaluatedBlock } from "../../evaluation/block.ts";
import type { Expansion } from "../../evaluation/expansion.ts";
import type { Frame } from "../../evaluation/frame.ts";
import type { ModuleInstance } from "../../evaluation/module-instance.ts";
import { replanOnDemand, type Walk } from "../../evaluation/walk.ts";
import type { InstanceKey } from "../model/address.ts";
import type { StoredObject } from "../model/state.ts";
import { unwrapped } from "./compare.ts";
import { formatPath, type Path } from "./paths.ts";

/** What stands behind an instance: a stored object, one that has yet to be made, or we cannot say. */
export type Backing = (address: string, block: EvaluatedBlock) => StoredObject | "new" | undefined;

/** Gives the block at a path. Only what that block needs is evaluated. */
export function evaluateWith(walk: Walk, backing: Backing): (path: Path) => EvaluatedBlock | undefined {
  const top = replanOnDemand(walk, (value, block) => {
    const address = formatPath(pathOfFrame(block.frame));
    const object = backing(address, block);
    if (object === undefined) return value;
    return object === "new" ? withFreshResults(value, address) : withStored(value, object);
  });
  const byKey = new Map<Expansion, Map<InstanceKey | undefined, Frame>>();
  return (path) => {
    let module: ModuleInstance | undefined = top;
    let block: EvaluatedBlock | undefined;
    for (const { name, key } of path) {
      const declaration = module?.node.module.byAddress.get(name);
      if (!module || !declaration) return undefined;
      const expansion = module.expansionOf(declaration);
      if (!byKey.has(expansion))
        byKey.set(expansion, new Map(expansion.frames.map((each) => [each.bindings.key, each])));
      const frame: Frame | undefined = byKey.get(expansion)?.get(key);
      block = frame && module.blockOf(frame);
      module = frame && module.childOf(frame);
    }
    return block;
  };
}

function pathOfFrame({ module, owner, bindings }: Frame): Path {
  return [...(module.caller ? pathOfFrame(module.caller) : []), { name: owner.address, key: bindings.key }];
}

/** The id of an object that has yet to be made is none that the state has. */
function withFreshResults(value: Value, address: string): Value {
  if (value.kind !== "mapping") return value;
  const entries = new Map(value.entries);
  for (const [name, item] of entries) {
    if (isAfterApply(item) && item.type.kind === "string") entries.set(name, stringValue(`(new ${address}.${name})`));
  }
  return withMarks(mappingValue(value.type, entries), value.marks);
}

function withStored(value: Value, { attributes }: StoredObject): Value {
  if (value.kind !== "mapping") {
    return objectValue(new Map(Object.entries(attributes).map(([name, item]) => [name, fromJson(unwrapped(item))])));
  }
  const entries = new Map(value.entries);
  for (const [name, item] of entries) {
    if (attributes[name] === undefined || isWhollyKnown(item)) continue;
    const conversion = convert(fromJson(unwrapped(attributes[name])), item.type);
    if ("value" in conversion) entries.set(name, conversion.value);
  }
  return objectValue(entries);
}

function fromJson(json: Json | undefined): Value {
  if (json === null || json === undefined) return NULL;
  if (typeof json === "string") return stringValue(json);
  if (typeof json === "number") return numberValue(decimalOfFloat(json));
  if (typeof json === "boolean") return boolValue(json);
  if (Array.isArray(json)) return tupleValue(json.map(fromJson));
  return objectValue(new Map(Object.entries(json).map(([key, item]) => [key, fromJson(item)])));
}
