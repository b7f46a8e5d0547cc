import type { SourceFile } from "../../findings/source.ts";
import type { DockerfileLibrary } from "../dockerfile/instructions.ts";

/** What the container checks need of the machine. Paths are relative to the working directory, with "/". */
export interface ContainerHost {
  /** The names in a folder. None for one outside the project. */
  list(folder: string): string[];
  /** Undefined when it is missing, or lies outside the project. */
  inspect(path: string): PathFacts | undefined;
  /** A file's first bytes, so that a large binary is never read whole. */
  head(path: string, length: number): Uint8Array | undefined;
  /** With the repairs so far. */
  read(path: string): SourceFile | undefined;
  /** Whether git would leave it out, which marks it as made by a build. */
  isIgnored(path: string): boolean;
  /** The folder itself, then each one above it, up to the top of the project. */
  ancestry(folder: string): string[];
  libraries: { dockerfile(): DockerfileLibrary; yaml(): typeof import("yaml") };
}

export interface PathFacts {
  kind: "file" | "folder";
  isLink: boolean;
  /** Undefined where the system keeps no such bit. */
  isExecutable: boolean | undefined;
}
