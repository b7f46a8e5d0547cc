// The compact form of one type's schema. Providers spell recursive structures out level by level, so that one AWS WAF
// type runs to megabytes. A table holds each distinct block once, and the decoded schema shares them in the same way.
import { BOOL, collectionOf, DYNAMIC, NUMBER, objectOf, STRING, type Type, tupleOf } from "../../hcl/values/type.ts";
import type { DumpedAttribute, DumpedBlock, DumpedFunction, DumpedParameter, DumpedType, Nesting } from "./dump.ts";
import type { AttributeSchema, BlockSchema, FunctionSignature, NestedBlockSchema } from "./schema.ts";

/** A row refers to earlier rows by position. The last row is the type's own block. */
export type BlockTable = Row[];

type Row = [attributes: AttributeCell[], blocks: BlockCell[], flags: number];
type AttributeCell = [name: string, flags: number, type: DumpedType | NestedTypeCell];
type NestedTypeCell = ["nested", Nesting, row: number];
type BlockCell = [name: string, Nesting, row: number, minItems: number, maxItems: number];

const FLAGS = { required: 1, optional: 2, computed: 4, sensitive: 8, deprecated: 16, write_only: 32 } as const;
type Flag = keyof typeof FLAGS;

const PRIMITIVES = { string: STRING, number: NUMBER, bool: BOOL, dynamic: DYNAMIC };

export function encodeBlock(root: DumpedBlock): BlockTable {
  const table: BlockTable = [];
  const positions = new Map<string, number>();

  function attributeCell([name, attribute]: [string, DumpedAttribute]): AttributeCell {
    const nested = attribute.nested_type;
    if (nested) return [name, flagsOf(attribute), ["nested", nested.nesting_mode, add(nested)]];
    return [name, flagsOf(attribute), attribute.type ?? "dynamic"];
  }

  function add(block: DumpedBlock): number {
    const attributes = Object.entries(block.attributes ?? {}).map(attributeCell);
    const blocks = Object.entries(block.block_types ?? {}).map(([name, nested]): BlockCell => {
      return [name, nested.nesting_mode, add(nested.block ?? {}), nested.min_items ?? 0, nested.max_items ?? 0];
    });
    const row: Row = [attributes, blocks, flagsOf(block)];
    const key = JSON.stringify(row);
    const position = positions.get(key) ?? table.push(row) - 1;
    positions.set(key, position);
    return position;
  }

  add(root);
  return table;
}

export function decodeBlock(table: BlockTable): BlockSchema {
  const decoded: BlockSchema[] = [];
  const rowAt = (position: number): BlockSchema => decoded[position] as BlockSchema;

  function attribute([name, flags, type]: AttributeCell): [string, AttributeSchema] {
    const nested = type[0] === "nested" ? rowAt(type[2] as number) : undefined;
    const schema = {
      type: nested ? nestedType(type[1] as Nesting, nested) : decodeType(type as DumpedType),
      required: has(flags, "required"),
      optional: has(flags, "optional"),
      computed: has(flags, "computed"),
      sensitive: has(flags, "sensitive"),
      deprecated: has(flags, "deprecated"),
      writeOnly: has(flags, "write_only"),
      nested,
    };
    return [name, schema];
  }

  function block([name, nesting, row, minItems, maxItems]: BlockCell): [string, NestedBlockSchema] {
    return [name, { nesting, block: rowAt(row), minItems: minItems || undefined, maxItems: maxItems || undefined }];
  }

  for (const [attributes, blocks, flags] of table) {
    decoded.push({
      attributes: new Map(attributes.map(attribute)),
      blocks: new Map(blocks.map(block)),
      deprecated: has(flags, "deprecated"),
    });
  }
  return rowAt(decoded.length - 1);
}

export function decodeFunction(dumped: DumpedFunction): FunctionSignature {
  const parameter = ({ name, type, is_nullable }: DumpedParameter): FunctionSignature["parameters"][number] => {
    return { name, type: decodeType(type), allowsNull: is_nullable };
  };
  return {
    parameters: dumped.parameters.map(parameter),
    rest: dumped.variadic_parameter && parameter(dumped.variadic_parameter),
    returns: decodeType(dumped.return_type),
  };
}

function flagsOf(flagged: Partial<Record<Flag, boolean>>): number {
  return Object.entries(FLAGS).reduce((flags, [name, bit]) => (flagged[name as Flag] ? flags | bit : flags), 0);
}

function has(flags: number, flag: Flag): boolean {
  return (flags & FLAGS[flag]) !== 0;
}

function decodeType(type: DumpedType): Type {
  if (typeof type === "string") return PRIMITIVES[type];
  if (type[0] === "tuple") return tupleOf(type[1].map(decodeType));
  if (type[0] !== "object") return collectionOf(type[0], decodeType(type[1]));
  const attributes = new Map(Object.entries(type[1]).map(([name, inner]) => [name, decodeType(inner)]));
  return objectOf(attributes, type[2] ? new Set(type[2]) : undefined);
}

function nestedType(nesting: Nesting, block: BlockSchema): Type {
  const attributes = [...block.attributes];
  const optional = attributes.filter(([, { required }]) => !required).map(([name]) => name);
  const object = objectOf(new Map(attributes.map(([name, { type }]) => [name, type])), new Set(optional));
  return nesting === "single" || nesting === "group" ? object : collectionOf(nesting, object);
}
