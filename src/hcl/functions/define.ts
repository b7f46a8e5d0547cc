import { MOST_CHARACTERS, TooLarge } from "../evaluation/budget.ts";
import { type CallContext, CallFailure, type EagerFunction, type Parameter } from "../evaluation/scope.ts";
import { type Decimal, toBigInt } from "../values/decimal.ts";
import { describeType } from "../values/describe.ts";
import { DYNAMIC, NUMBER, STRING, type Type } from "../values/type.ts";
import { textValue, unknown, type Value } from "../values/value.ts";

/** A parameter that also says how its argument reaches `compute`. */
export interface TypedParameter<T> extends Parameter {
  read(argument: Value, index: number): T;
}

interface Specification<Arguments extends unknown[], Rest> {
  parameters: [...{ [Index in keyof Arguments]: TypedParameter<Arguments[Index]> }];
  rest?: TypedParameter<Rest>;
  most?: number;
  returns: EagerFunction["returns"];
  compute(args: NoInfer<[...Arguments, ...Rest[]]>, context: CallContext): Value;
}

/** Thrown where we cannot promise Terraform's exact result. The call then gives an unknown. */
export class NotModelled {}

const MOST_ITEMS = 1_000_000;

/** To be called before the text is built. */
export function limitLength(characters: number): void {
  if (characters > MOST_CHARACTERS) throw new TooLarge(MOST_CHARACTERS);
}

export function limitItems(count: number): void {
  if (count > MOST_ITEMS) throw new TooLarge(MOST_ITEMS);
}

export function define<Arguments extends unknown[], Rest = never>(
  specification: Specification<Arguments, Rest>,
): EagerFunction {
  const { parameters, rest, most, returns, compute } = specification;
  return {
    parameters,
    rest,
    most,
    returns,
    compute(values, context): Value {
      try {
        const args = values.map((value, index) => (parameters[index] ?? rest)?.read(value, index));
        return compute(args as [...Arguments, ...Rest[]], context);
      } catch (stop) {
        if (stop instanceof NotModelled) return unknown(context.resultType);
        throw stop;
      }
    },
  };
}

/** A function from strings to a string. */
export function textFunction(names: string[], compute: (...texts: string[]) => string): EagerFunction {
  return define({ parameters: names.map(text), returns: STRING, compute: (texts) => textValue(compute(...texts)) });
}

export function text(name: string): TypedParameter<string> {
  return { name, type: STRING, read: textIn };
}

export function number(name: string): TypedParameter<Decimal> {
  return { name, type: NUMBER, read: numberIn };
}

export function integer(name: string): TypedParameter<number> {
  return { name, type: NUMBER, read: (argument, index) => Number(integerIn(argument, name, index)) };
}

/** A known collection, whose items may still be unknown or null. */
export function items(name: string, type: Type): TypedParameter<readonly Value[]> {
  return { name, type, read: itemsIn };
}

type Allowances = Pick<Parameter, "allowsNull" | "allowsUnknown" | "allowsMarks">;

export function value(name: string, type: Type = DYNAMIC, allowances: Allowances = {}): TypedParameter<Value> {
  return { name, type, ...allowances, read: (argument) => argument };
}

/** An argument that arrives with its marks, known or not, for a function that looks at its structure. */
export function asGiven(name: string, type: Type = DYNAMIC, allowances: Allowances = {}): TypedParameter<Value> {
  return value(name, type, { allowsUnknown: true, allowsMarks: true, ...allowances });
}

export function textIn(argument: Value): string {
  if (argument.kind !== "string") throw new TypeError(`Expected a known string, not a ${argument.kind} value.`);
  return argument.text;
}

export function numberIn(argument: Value): Decimal {
  if (argument.kind !== "number") throw new TypeError(`Expected a known number, not a ${argument.kind} value.`);
  return argument.number;
}

export function itemsIn(argument: Value): readonly Value[] {
  if (argument.kind !== "sequence") throw new TypeError(`Expected a known sequence, not a ${argument.kind} value.`);
  return argument.items;
}

/** A number that Terraform reads into a 64-bit integer. */
export function integerIn(argument: Value, name: string, index: number): bigint {
  const whole = toBigInt(numberIn(argument));
  if (whole === undefined) throw new CallFailure(`${name} must be a whole number`, index);
  if (BigInt.asIntN(64, whole) !== whole) throw new CallFailure(`${name} does not fit in 64 bits`, index);
  return whole;
}

export function wrongType(wanted: string, argument: Value, index: number): CallFailure {
  const found = argument.kind === "null" ? "null" : describeType(argument.type);
  return new CallFailure(`it needs ${wanted}, but was given ${found}`, index);
}
