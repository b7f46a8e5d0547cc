import type { SourceFile } from "../../findings/source.ts";
import { type CallContext, CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { setValue } from "../values/compare.ts";
import { BOOL, STRING, setOf } from "../values/type.ts";
import { boolValue, POISONED, stringValue, textValue, unknown, type Value } from "../values/value.ts";
import { toBase64 } from "./bytes.ts";
import { asGiven, define, NotModelled, text, textIn } from "./define.ts";
import type { FoundFile, FunctionEnvironment } from "./environment.ts";
import { isUnknown, markedLike, waitingFor } from "./partial.ts";
import { cleanPath } from "./paths.ts";
import { compilePattern } from "./patterns.ts";

/** The path keeps its marks, so that a report about it does not show a secret. */
export function usingFile(
  environment: FunctionEnvironment,
  path: Value,
  { call, report, resultType }: CallContext,
  use: (file: FoundFile) => Value,
): Value {
  if (isUnknown(path)) return waitingFor(resultType, [path]);
  const found = environment.readFile(textIn(path));
  if (found.kind === "file") return use(found);
  if (found.kind === "off-limits") return unknown(resultType);
  const span = call.arguments[0]?.span ?? call.span;
  report({ kind: "missing-file", span, call, path, isDirectory: found.kind === "directory" });
  return POISONED;
}

/** A function from a path to a string. */
export function fileFunction(environment: FunctionEnvironment, use: (file: FoundFile) => Value): EagerFunction {
  return define({
    parameters: [asGiven("path", STRING)],
    returns: STRING,
    compute: ([path], context) => markedLike([path], usingFile(environment, path, context, use)),
  });
}

export function readText(file: FoundFile): SourceFile {
  const source = file.source();
  if (!source.isUtf8) throw new CallFailure("the file is not UTF-8 text; filebase64 can read any file", 0);
  return source;
}

const WILDCARD = /[*?[\]{}\\]/;

/** Only the forms that Terraform's and OpenTofu's different glob libraries read alike. */
function globToPattern(segments: string[]): string {
  const parts = segments.map((segment, index) => {
    const isLast = index === segments.length - 1;
    if (segment === "**") return isLast ? ".+" : "(?:.*/)?";
    return segmentToPattern(segment) + (isLast ? "" : "/");
  });
  return `(?s)^${parts.join("")}$`;
}

function segmentToPattern(segment: string): string {
  return segment.replace(/\*+|\[\^?(?:\w-\w|[\w.])+\]|\{([^{}[\]]*)\}|\W/gu, (token, choices?: string) => {
    if (choices?.includes("**")) throw new NotModelled();
    if (choices !== undefined) return `(?:${choices.split(",").map(segmentToPattern).join("|")})`;
    if (token.startsWith("*")) return "[^/]*";
    if (token === "?") return "[^/]";
    if (/^\[./.test(token)) return token.replace("[^", "[^/");
    if (WILDCARD.test(token)) throw new NotModelled();
    return `\\x{${token.codePointAt(0)?.toString(16)}}`;
  });
}

function findFiles(environment: FunctionEnvironment, folder: string, glob: string): string[] {
  const segments = cleanPath(`./${glob}`).split("/");
  // Unlike the other file functions, this one does not take ~ for the home folder.
  if (WILDCARD.test(folder) || folder.startsWith("~") || segments[0] === ".." || segments[0] === ".") {
    throw new NotModelled();
  }
  const fixed = segments.findIndex((segment, index) => WILDCARD.test(segment) || index === segments.length - 1);
  const lead = segments.slice(0, fixed);
  const pattern = compilePattern(environment.libraries, globToPattern(segments.slice(fixed)), 1);
  const files = environment.listFiles([folder || ".", ...lead].join("/"));
  if (!pattern || !files) throw new NotModelled();
  return files.filter((file) => pattern.test(file)).map((file) => [...lead, file].join("/"));
}

export function fileFunctions(environment: FunctionEnvironment): Record<string, EagerFunction> {
  const fileexists = define({
    parameters: [text("path")],
    returns: BOOL,
    compute([path]) {
      const { kind } = environment.readFile(path);
      if (kind === "off-limits") throw new NotModelled();
      if (kind === "directory") throw new CallFailure("the path leads to a folder, and it can test only for a file", 0);
      return boolValue(kind === "file");
    },
  });

  const fileset = define({
    parameters: [text("path"), text("pattern")],
    returns: setOf(STRING),
    compute: ([folder, glob]) => setValue(STRING, findFiles(environment, folder, glob).map(textValue)),
  });

  return {
    file: fileFunction(environment, (file) => textValue(readText(file).text)),
    filebase64: fileFunction(environment, (file) => stringValue(toBase64(file.bytes()))),
    fileexists,
    fileset,
  };
}
