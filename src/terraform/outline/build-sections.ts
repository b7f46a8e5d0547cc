import { textOf } from "../../findings/source.ts";
import { isTypoOf } from "../../findings/spelling.ts";
import { trimmed } from "../../hcl/syntax/compact.ts";
import { jsonAttributeAsBlocks } from "../../hcl/syntax/json.ts";
import type { Attribute, Block } from "../../hcl/syntax/tree.ts";
import { findAttribute, literalText, needsOf } from "../../hcl/syntax/walk.ts";
import { blockFormOf } from "../../providers/schema/block-form.ts";
import type { BlockSchema } from "../../providers/schema/schema.ts";
import { DYNAMIC_BLOCK, DYNAMIC_CONTENT, FILE, type Use } from "../language/grammar.ts";
import { CONNECTION, PROVISIONERS } from "../language/provisioners.ts";
import { intendedBlockType } from "../model/declarations.ts";
import { type Declaration, declarationsOf, findDeclaration, type Module } from "../model/module.ts";
import type { Argument, ProviderType, Section } from "./section.ts";

/** What defines a declaration's own arguments, beside the language. */
export interface Definition {
  schema?: BlockSchema;
  provider?: ProviderType;
  callee?: Module;
}

type Placement = Omit<Section, "arguments" | "children" | "isClosed">;

export function buildSection(owner: Declaration, { schema, provider, callee }: Definition): Section {
  const { block } = owner;
  const language = FILE.blocks.get(intendedBlockType(block) ?? "");
  const inputs = callee && inputSchema(callee);
  return fill(
    { block, name: block.type, role: "plain", owner, language, schema: schema ?? inputs, provider, path: [] },
    callee,
  );
}

function inputSchema(callee: Module): BlockSchema {
  const attributes = declarationsOf(callee, "variable").map((variable) => {
    // A default may have been lost to a syntax error.
    const required = !variable.default && variable.block.body.unreadable.length === 0;
    return [
      variable.name,
      { type: variable.type, required, optional: !required, sensitive: variable.sensitive },
    ] as const;
  });
  return { attributes: new Map(attributes), blocks: new Map() };
}

function fill(placement: Placement, callee?: Module): Section {
  const { block, name, role, owner, parent, language, schema, nesting, provider, path, iterator } = placement;
  const isClosed = schema !== undefined || (language !== undefined && language.others === undefined);
  // Spelt out, since a spread would give each section a hidden class of its own, and slow every rule that reads one.
  const section: Section = {
    block,
    name,
    role,
    owner,
    parent,
    language,
    schema,
    nesting,
    provider,
    path,
    iterator,
    isClosed,
    arguments: [],
    children: [],
  };
  const blocks = [...block.body.blocks];
  for (const attribute of block.body.attributes) {
    const asBlocks = blocksInJson(section, attribute);
    if (asBlocks) blocks.push(...asBlocks);
    else section.arguments.push(toArgument(section, attribute, callee));
  }
  for (const child of blocks) {
    const isScopedData = section.owner.kind === "check" && child.type.text === "data";
    if (!isScopedData) section.children.push(fill(place(child, section), callee));
  }
  section.arguments = trimmed(section.arguments);
  section.children = trimmed(section.children);
  return section;
}

function isJson(block: Block): boolean {
  return block.span.file.path.endsWith(".json");
}

/** In JSON, only a schema can tell a provider's block from an argument. */
function blocksInJson({ block, schema, role }: Section, attribute: Attribute): Block[] | undefined {
  if (!isJson(block)) return undefined;
  const name = attribute.name.text;
  if (role === "dynamic") return name === "content" ? jsonAttributeAsBlocks(attribute, 0) : undefined;
  if (schema && name === "dynamic") return jsonAttributeAsBlocks(attribute, 1);
  const nested = schema?.blocks.get(name);
  return nested && jsonAttributeAsBlocks(attribute, nested.nesting === "map" ? 1 : 0);
}

function toArgument(section: Section, attribute: Attribute, callee: Module | undefined): Argument {
  const name = attribute.name.text;
  const language = section.language?.arguments.get(name);
  const schema = language ? undefined : section.schema?.attributes.get(name);
  const isTrusted = section.provider?.choice.fit !== "other-release";
  const { references, calls } = needsOf(attribute.value);
  return {
    attribute,
    name,
    section,
    index: section.arguments.length,
    use: language?.use ?? useOfOthers(section, attribute),
    language,
    schema,
    variable: schema && callee && findDeclaration(callee, "variable", `var.${name}`),
    type: language?.type ?? (isTrusted ? schema?.type : undefined),
    references: keptSmall(references),
    calls: keptSmall(calls),
    settled: undefined,
  };
}

const NOTHING: readonly never[] = [];

function keptSmall<Item>(items: Item[]): readonly Item[] {
  return items.length === 0 ? NOTHING : trimmed(items);
}

function useOfOthers(section: Section, attribute: Attribute): Use {
  // Without a schema, the iterator of a dynamic block in JSON would pass for an undeclared resource.
  if (isJson(section.block) && !section.schema && textOf(attribute.span).includes('"dynamic"')) return "bare";
  if (section.language) return section.language.others ?? "bare";
  return section.parent ? useOfOthers(section.parent, attribute) : "value";
}

function place(block: Block, parent: Section): Placement {
  const { owner, provider, path } = parent;
  const type = block.type.text;

  if (parent.role === "dynamic" && type === "content") {
    const { name, nesting } = parent;
    const schema = nesting?.block;
    return { block, name, role: "content", owner, parent, path, language: DYNAMIC_CONTENT, nesting, schema, provider };
  }
  const language = parent.language?.blocks.get(type);
  if (language)
    return {
      block,
      name: block.type,
      role: "plain",
      owner,
      parent,
      path,
      language,
      ...schemaOfLanguageBlock(block, parent),
    };

  const generated = type === "dynamic" ? block.labels[0] : undefined;
  const name = generated ?? block.type;
  const nesting = parent.schema && blockFormOf(parent.schema, name.text);
  const placed = { block, name, owner, parent, nesting, provider, path: [...path, name.text] };
  if (type !== "dynamic") return { role: "plain", schema: nesting?.block ?? schemaOfMisspelt(type, parent), ...placed };
  return { role: "dynamic", language: DYNAMIC_BLOCK, iterator: iteratorOf(block) ?? name.text, ...placed };
}

/** A slip in a block's name should not hide the faults inside it. */
function schemaOfMisspelt(name: string, { schema }: Section): BlockSchema | undefined {
  if (!schema || schema.attributes.has(name)) return undefined;
  const [meant, ...others] = [...schema.blocks].filter(([type]) => isTypoOf(name, type));
  return others.length === 0 ? meant?.[1].block : undefined;
}

function schemaOfLanguageBlock(block: Block, parent: Section): Pick<Section, "schema" | "provider"> {
  if (block.type.text === "provisioner") return { schema: PROVISIONERS.get(block.labels[0]?.text ?? "") };
  if (block.type.text === "connection") return { schema: CONNECTION };
  return block.type.text === "_" ? { schema: parent.schema, provider: parent.provider } : {};
}

function iteratorOf(block: Block): string | undefined {
  const value = findAttribute(block.body, "iterator")?.value;
  return value?.kind === "reference" ? value.root.text : literalText(value);
}
