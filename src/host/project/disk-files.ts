import { basename, dirname, join } from "pathe";
import { fileSystem } from "#machine/files";
import { remembered } from "../../findings/remembered.ts";
import { SourceFile } from "../../findings/source.ts";
import type { FileLookup } from "../../hcl/functions/environment.ts";
import { LOCK_FILE_NAME } from "../../providers/lock-file.ts";
import { isConfigurationFile, isVariableFile } from "../../terraform/language/file-names.ts";
import type { FolderEntry, ProjectFiles, ProjectFolder, UnreadableFile } from "../../terraform/project/files.ts";
import type { DiskEntry } from "../machine/contract.ts";
import { progress } from "../progress.ts";
import { decode, MOST_BYTES, readBytes, readFolder, statOf } from "./disk.ts";
import { ignoreFilesIn, isIgnored } from "./gitignore.ts";
import { isLink, type Project } from "./project.ts";

/** More files than anyone uploads with `fileset`. */
const MOST_LISTED_FILES = 200_000;

/** The project's files. Each is read once, so that one run sees one version of it. */
export class DiskFiles implements ProjectFiles {
  /** The files that the configuration named and that were found. */
  readonly lookedUp = new Set<string>();
  readonly #folders = new Map<string, DiskEntry[] | UnreadableFile>();
  readonly #sources = new Map<string, SourceFile | UnreadableFile | undefined>();
  readonly #lookups = new Map<string, FileLookup>();
  readonly #listings = new Map<string, string[] | undefined>();

  constructor(readonly project: Project) {}

  entries(folder: string): DiskEntry[] | UnreadableFile {
    return remembered(this.#folders, folder, () => readFolder(this.project.absolute(folder)));
  }

  list(folder: string): FolderEntry[] | undefined {
    if (!this.project.mayHoldModule(folder)) return undefined;
    const entries = this.entries(folder);
    return "unreadable" in entries ? undefined : entries;
  }

  read(path: string): SourceFile | UnreadableFile | undefined {
    return remembered(this.#sources, path, () => {
      const absolute = this.project.absolute(path);
      const refusal = isLink(absolute) ? this.#refusalOf(path) : undefined;
      if (refusal) return refusal;
      const stats = statOf(absolute);
      if (!stats) return undefined;
      const bytes = readBytes(absolute, stats);
      if ("unreadable" in bytes) return bytes;
      progress.haveRead(bytes.length);
      const { text, isUtf8 } = decode(bytes);
      return new SourceFile(path, text, isUtf8);
    });
  }

  lookUp(path: string): FileLookup {
    return remembered(this.#lookups, path, () => this.#find(path));
  }

  #find(path: string): FileLookup {
    if (!this.#mayLookAt(path)) return { kind: "off-limits" };
    const absolute = this.project.absolute(path);
    const stats = statOf(absolute);
    if (!stats) return { kind: "missing" };
    if (stats.isDirectory()) return { kind: "directory" };
    const source = stats.size > MOST_BYTES ? undefined : this.read(path);
    if (!(source instanceof SourceFile)) return { kind: "off-limits" };

    this.lookedUp.add(path);
    const bytes = (): Uint8Array => {
      const read = source.isUtf8 ? new TextEncoder().encode(source.text) : readBytes(absolute);
      if ("unreadable" in read) throw new Error(`${path} cannot be read any more: ${read.unreadable}`);
      return read;
    };
    return { kind: "file", source: () => source, bytes };
  }

  listBelow(folder: string): string[] | undefined {
    return remembered(this.#listings, folder, () => {
      if (!this.#mayLookAt(folder)) return undefined;
      const files: string[] = [];
      if (!statOf(this.project.absolute(folder))?.isDirectory()) return files;
      return this.#collect(folder, "", files, []) ? files : undefined;
    });
  }

  isOutOfSight(path: string): boolean {
    return fileSystem.isOutOfSight(path) || !this.project.mayHoldModule(path);
  }

  isIgnored(path: string): boolean {
    const ignoreFiles = this.project.ancestry(dirname(path)).flatMap((folder) => ignoreFilesIn(this, folder));
    return isIgnored(ignoreFiles, this.project.absolute(path), "file");
  }

  ancestry(folder: string): ProjectFolder[] {
    return this.project.ancestry(folder).map((path) => ({ path: this.project.relative(path), name: basename(path) }));
  }

  /** False when the list cannot be complete. */
  #collect(folder: string, prefix: string, files: string[], above: string[]): boolean {
    const identity = this.project.identify(folder);
    const entries = this.entries(folder);
    if ("unreadable" in entries || above.includes(identity)) return false;
    return entries.every(({ name, kind, isLink }) => {
      const path = join(folder, name);
      if (name === ".git") return true;
      if (isLink && !this.project.contains(path)) return false;
      if (kind === "folder") return this.#collect(path, `${prefix}${name}/`, files, [...above, identity]);
      return files.push(prefix + name) <= MOST_LISTED_FILES;
    });
  }

  /** Terraform reads a leading "~" as the home folder. */
  #mayLookAt(path: string): boolean {
    return !path.startsWith("~") && !path.includes("\0") && !this.isOutOfSight(path) && this.project.contains(path);
  }

  /** A link in a stranger's configuration must not lead us to quote the user's own files. */
  #refusalOf(link: string): UnreadableFile | undefined {
    if (!statOf(this.project.absolute(link))) return { unreadable: "it is a link that leads nowhere", isAwaited: true };
    if (this.project.contains(link)) return undefined;
    const target = basename(this.project.identify(link));
    const isOfModule = isConfigurationFile(target) || target === LOCK_FILE_NAME;
    if (isOfModule && this.project.mayHoldModule(link)) return undefined;
    return isOfModule || isVariableFile(target)
      ? { unreadable: "it links to outside the project, and its folder was not given", isWithheld: true }
      : { unreadable: "it is a link to another kind of file outside the project" };
  }
}
