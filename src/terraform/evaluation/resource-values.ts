// What a resource gives when it is read: its arguments as configured, and unknowns for what the provider fills in.
import { LazyEntries } from "../../hcl/values/lazy-entries.ts";
import { withMarks } from "../../hcl/values/marks.ts";
import { listOf, mapOf, type ObjectType, type Type } from "../../hcl/values/type.ts";
import {
  listValue,
  mappingValue,
  type Origin,
  POISONED,
  refinedUnknown,
  unknown,
  type Value,
} from "../../hcl/values/value.ts";
import { BUILTIN_PROVIDER } from "../../providers/address.ts";
import { hasPlanKnowledge, isKnownDuringPlan } from "../../providers/knowledge/known-during-plan.ts";
import type { AttributeSchema } from "../../providers/schema/schema.ts";
import type { Resource } from "../model/module.ts";
import { instanceTypeOf } from "../outline/attribute-access.ts";
import type { Section } from "../outline/section.ts";
import type { EvaluatedBlock } from "./block.ts";
import { unmetPreconditions } from "./conditions.ts";
import { isCreatedOrReadDuringApply } from "./timing.ts";

/** An attribute that is known only after apply, and the instance that it belongs to. */
export interface AttributeOrigin extends Origin {
  instance: EvaluatedBlock;
  attribute: string;
}

export function isAttributeOrigin(origin: Origin): origin is AttributeOrigin {
  return "instance" in origin;
}

function trustedType(section: Section | undefined): ObjectType | undefined {
  return section?.provider?.choice.fit === "other-release" ? undefined : instanceTypeOf(section);
}

/** An unknown number of instances, with their type. It is for references that go straight on to read from them. */
export function unknownInstances(resource: Resource, section: Section | undefined): Value {
  const type = trustedType(section);
  if (!type || !resource.repetition) return unknown();
  return unknown(resource.repetition.kind === "count" ? listOf(type) : mapOf(type));
}

export function resourceInstanceValue(resource: Resource, block: EvaluatedBlock): Value {
  const type = trustedType(block.section);
  const { frame } = block;
  if (resource.category === "ephemeral") {
    return withMarks(unknown(type), { ephemeral: { address: frame.address, span: resource.header } });
  }
  if (!type || frame.module.walk.stage === "validate") return unknown(type);
  if (unmetPreconditions(block).length > 0) return POISONED;
  return objectOfBlock(block, type, frame.address, isCreatedOrReadDuringApply(resource, block) ? block : undefined);
}

/** `pending` is the block itself when it is a resource's own, and its results come only with the apply. */
function objectOfBlock(block: EvaluatedBlock, type: ObjectType, address: string, pending?: EvaluatedBlock): Value {
  const { schema, owner } = block.section;
  const written = writtenValues(block, type, address);
  const entries = new LazyEntries(type, (name, attributeType) => {
    const attribute = schema?.attributes.get(name);
    if (!attribute) return written.get(name) ?? unknown(attributeType);
    const value = written.get(name) ?? providersValue(name, attribute, attributeType, address, pending);
    if (!attribute.sensitive) return value;
    return withMarks(value, { sensitive: { address: `${address}.${name}`, span: owner.header } });
  });
  return mappingValue(type, entries);
}

/** What the configuration sets. It is evaluated at once, so that a loop through it is seen as one. */
function writtenValues(block: EvaluatedBlock, type: ObjectType, address: string): Map<string, Value> {
  const { schema, arguments: all, children } = block.section;
  const written = new Map<string, Value>();
  for (const { name } of all) {
    const attribute = schema?.attributes.get(name);
    const value = attribute && type.attributes.has(name) && configuredValue(block, name, attribute);
    if (value) written.set(name, value);
  }
  for (const child of children) {
    const name = child.name.text;
    const blocksType = type.attributes.get(name);
    if (!blocksType || schema?.attributes.has(name) || written.has(name)) continue;
    written.set(name, nestedBlocksValue(block, name, blocksType, address));
  }
  return written;
}

function configuredValue(block: EvaluatedBlock, name: string, attribute: AttributeSchema): Value | undefined {
  // The provider completes the objects in nested attributes, and keeps write-only values to itself.
  if (attribute.nested || attribute.writeOnly) return undefined;
  const value = block.converted(name);
  if (value?.kind === "null") return undefined;
  // What a data source gives back need not be what it was asked with.
  const { owner } = block.section;
  const isAnswer = owner.kind === "resource" && owner.category === "data" && attribute.computed;
  return isAnswer ? undefined : value;
}

/** An argument left out may get a default from the provider, so only a pure result is surely unknown until apply. */
function providersValue(
  name: string,
  attribute: AttributeSchema,
  type: Type,
  address: string,
  pending: EvaluatedBlock | undefined,
): Value {
  const provider = pending?.section.provider;
  // Of a provider whose habits we do not know, only the id is sure to come late.
  const isResult =
    attribute.computed && (name === "id" || (!attribute.optional && hasPlanKnowledge(provider?.address ?? "")));
  if (!pending || !provider || !isResult || isKnownDuringPlan(provider.address, provider.type, name))
    return unknown(type);
  const origin: AttributeOrigin = {
    address: `${address}.${name}`,
    span: pending.section.owner.header,
    instance: pending,
    attribute: name,
  };
  // Terraform knows of the id of its own terraform_data that it will not be null.
  return refinedUnknown(
    type,
    { kind: "after-apply", origin },
    provider.address === BUILTIN_PROVIDER ? "slightly" : undefined,
  );
}

/** Blocks that are not written may still be filled in by the provider, and a set of blocks may lose duplicates. */
function nestedBlocksValue(parent: EvaluatedBlock, name: string, type: Type, address: string): Value {
  if (type.kind !== "list" || type.element.kind !== "object") return unknown(type);
  const { element } = type;
  const blocks = parent.childrenNamed(name);
  const { owner } = parent.section;
  const isKnown = owner.kind === "resource" && owner.category === "resource" && blocks.length > 0;
  if (!isKnown || blocks.some((block) => block.isStandIn)) return unknown(type);
  return listValue(
    element,
    blocks.map((block, index) => objectOfBlock(block, element, `${address}.${name}[${index}]`)),
  );
}
