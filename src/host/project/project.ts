import { basename, dirname, join, relative, resolve } from "pathe";
import { fileSystem } from "#machine/files";
import { remembered } from "../../findings/remembered.ts";
import { realPathOf, statOf } from "./disk.ts";

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** An absolute path, then each folder above it. */
export function upwardsFrom(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [path] : [path, ...upwardsFrom(parent)];
}

/**
 * The part of the disk that a configuration may bring into our output: the git work tree around each given path or,
 * without one, that path and the working directory. Only real paths count.
 */
export class Project {
  readonly cwd: string;
  readonly #tops: string[];
  /** Without git, the top is only a guess. */
  readonly #hasKnownTop: boolean;
  readonly #absolutePaths = new Map<string, string>();
  readonly #realPaths = new Map<string, string | undefined>();

  constructor(cwd: string, givenPaths: readonly string[]) {
    this.cwd = realPathOf(cwd) ?? cwd;
    const places = givenPaths.map((given) => {
      const path = this.realPath(given) ?? this.absolute(given);
      return { path, workTree: upwardsFrom(path).find((folder) => statOf(join(folder, ".git"))) };
    });
    this.#tops = [...new Set(places.flatMap(({ path, workTree }) => workTree ?? [this.cwd, path]))];
    const folders = places.filter(({ path }) => !statOf(path)?.isFile());
    this.#hasKnownTop = folders.length > 0 && folders.every(({ workTree }) => workTree);
  }

  absolute(path: string): string {
    return remembered(this.#absolutePaths, path, () => resolve(this.cwd, path));
  }

  relative(path: string): string {
    return relative(this.cwd, this.absolute(path)) || ".";
  }

  /** Absolute, with every link resolved. A missing file has the one that it would get; a dead link has none. */
  realPath(path: string): string | undefined {
    if (!this.#realPaths.has(path)) this.#realPaths.set(path, realPathOrFuture(this.absolute(path)));
    return this.#realPaths.get(path);
  }

  /** The same relative path for all the paths that lead to one file. */
  identify(path: string): string {
    return this.relative(this.realPath(path) ?? path);
  }

  contains(path: string): boolean {
    const real = this.realPath(path);
    // Git's own folder holds credentials in CI.
    return real !== undefined && this.#encloses(real) && !real.split("/").includes(".git");
  }

  /** Without git, `../modules` is likely part of the project although it lies above the working directory. */
  mayHoldModule(path: string): boolean {
    return !this.#hasKnownTop || this.contains(path) || this.realPath(path) === undefined;
  }

  /** A folder and those above it, up to the top of the project, as absolute paths. */
  ancestry(folder: string): string[] {
    return upwardsFrom(this.absolute(folder)).filter((path, index) => index === 0 || this.#encloses(path));
  }

  #encloses(path: string): boolean {
    return this.#tops.some((top) => isWithin(path, top));
  }
}

export function realPathOrFuture(path: string): string | undefined {
  const real = realPathOf(path);
  if (real || isLink(path) || dirname(path) === path) return real;
  const parent = realPathOrFuture(dirname(path));
  return parent && join(parent, basename(path));
}

export function isLink(path: string): boolean {
  try {
    return fileSystem.isLink(path);
  } catch {
    return false;
  }
}
