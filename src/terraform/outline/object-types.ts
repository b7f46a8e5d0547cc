import {
  collectionOf,
  DYNAMIC,
  isPrimitive,
  listOf,
  mapOf,
  type ObjectType,
  objectOf,
  setOf,
  type Type,
} from "../../hcl/values/type.ts";
import type { BlockSchema, NestedBlockSchema } from "../../providers/schema/schema.ts";
import type { ProviderType } from "./section.ts";

/** The schema behind an object's type, which says how far the absence of an attribute can be trusted. */
export interface TypeSource {
  provider: ProviderType;
  schema: BlockSchema;
  path: readonly string[];
}

/** A few firewall types nest thousands of blocks, which nobody reads back. Below this depth a type is `dynamic`. */
const DEEPEST_BLOCK = 4;

const types = new WeakMap<ProviderType, Map<BlockSchema, ObjectType>>();
const sources = new WeakMap<Type, TypeSource>();

/** The type of the object that a resource, or one of its nested blocks, gives when it is read. */
export function objectTypeOf(source: TypeSource): ObjectType {
  const known = types.get(source.provider) ?? new Map<BlockSchema, ObjectType>();
  types.set(source.provider, known);
  const type = known.get(source.schema) ?? buildObjectType(source);
  known.set(source.schema, type);
  return type;
}

export function sourceOfType(type: Type): TypeSource | undefined {
  return sources.get(type);
}

function buildObjectType(source: TypeSource): ObjectType {
  const attributes = new Map<string, Type>();
  for (const [name, attribute] of source.schema.attributes) {
    const { type } = attribute;
    attributes.set(name, isPrimitive(type) ? type : claimed(type, { ...source, path: [...source.path, name] }));
  }
  for (const [name, nested] of source.schema.blocks) {
    const path = [...source.path, name];
    attributes.set(name, path.length > DEEPEST_BLOCK ? DYNAMIC : nestedType(nested, { ...source, path }));
  }
  const type = objectOf(attributes);
  sources.set(type, source);
  return type;
}

function nestedType({ nesting, block }: NestedBlockSchema, source: TypeSource): Type {
  const element = objectTypeOf({ ...source, schema: block });
  if (nesting === "list") return listOf(element);
  if (nesting === "set") return setOf(element);
  return nesting === "map" ? mapOf(element) : element;
}

/** A copy of an attribute's type whose objects are known to be this provider's, and have no optional attributes. */
function claimed(type: Type, source: TypeSource): Type {
  if (type.kind === "list" || type.kind === "set" || type.kind === "map") {
    const element = claimed(type.element, source);
    return element === type.element ? type : collectionOf(type.kind, element);
  }
  if (type.kind !== "object") return type;
  const attributes = [...type.attributes].map(([name, inner]) => [name, claimed(inner, source)] as const);
  const object = objectOf(new Map(attributes));
  sources.set(object, source);
  return object;
}
