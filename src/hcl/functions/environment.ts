import type { SourceFile } from "../../findings/source.ts";
import type { FunctionDefinition } from "../evaluation/scope.ts";

/** All that the built-in functions need from outside the expression. */
export interface FunctionEnvironment {
  /** The two differ in what templates may do, and in a few patterns and edge cases. */
  readonly tool: "terraform" | "opentofu";
  readonly libraries: Libraries;
  /** The path is as the configuration wrote it. */
  readFile(path: string): FileLookup;
  /** The relative paths of all files below a folder, or undefined when we may not or cannot look. */
  listFiles(folder: string): string[] | undefined;
  hash(algorithm: HashAlgorithm, data: Uint8Array): Uint8Array;
  /** For calls inside templates, so it includes provider functions. */
  findFunction(name: string): FunctionDefinition | undefined;
}

/** Each adds about 6 ms to start-up and most runs need none, so the host may load them on first use. */
export interface Libraries {
  /** Several times as fast as `yaml`, but it stops at the first error and knows no tags that it was not told of. */
  jsYaml(): typeof import("js-yaml");
  re2js(): typeof import("re2js");
  yaml(): typeof import("yaml");
}

export type HashAlgorithm = "md5" | "sha1" | "sha256" | "sha512";

export type FileLookup =
  | FoundFile
  | { kind: "missing" }
  | { kind: "directory" }
  /** Outside the project, or too large. */
  | { kind: "off-limits" };

export interface FoundFile {
  kind: "file";
  source(): SourceFile;
  bytes(): Uint8Array;
}
