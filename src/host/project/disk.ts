// Single files and folders on disk. Paths here are absolute.

import { normalize, relative, resolve } from "pathe";
import { fileSystem } from "#machine/files";
import type { UnreadableFile } from "../../terraform/project/files.ts";
import { CannotRun } from "../cannot-run.ts";
import type { DiskEntry, Stats } from "../machine/contract.ts";

/** The largest generated configurations have a few megabytes in one file. */
const MOST_MEGABYTES = 32;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

const REASONS: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOENT: "it does not exist",
  ENOTDIR: "it does not exist",
  ELOOP: "its links go round in a circle",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EROFS: "the file system is read-only",
};

/** Why a file operation failed, as a clause. */
export function reasonFor(error: unknown): string {
  const { code, message } = error as Error & { code?: string };
  return REASONS[code ?? ""] ?? code ?? message;
}

/** Follows links. Undefined when there is nothing to be seen there. */
export function statOf(path: string): Stats | undefined {
  try {
    return fileSystem.statIfThere(path);
  } catch {
    return undefined;
  }
}

export function realPathOf(path: string): string | undefined {
  try {
    return normalize(fileSystem.realPath(path));
  } catch {
    return undefined;
  }
}

/** Never opens a named pipe or a device, which could block or have no end. */
export function readBytes(path: string, knownStats?: Stats): Uint8Array | UnreadableFile {
  try {
    const stats = knownStats ?? fileSystem.stat(path);
    if (!stats.isFile()) return { unreadable: stats.isDirectory() ? "it is a folder" : "it is not a regular file" };
    return stats.size > MOST_BYTES ? { unreadable: `it is larger than ${MOST_MEGABYTES} MB` } : fileSystem.read(path);
  } catch (error) {
    return { unreadable: reasonFor(error) };
  }
}

const STRICT_UTF8 = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });

/** The text of bytes, with its byte order mark, and whether writing it back would give the same bytes. */
export function decode(bytes: Uint8Array): { text: string; isUtf8: boolean } {
  try {
    return { text: STRICT_UTF8.decode(bytes), isUtf8: true };
  } catch {
    return { text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes), isUtf8: false };
  }
}

/** A path as messages give it. The working directory itself is "". */
export function fromWorkingDirectory(path: string): string {
  const cwd = fileSystem.cwd();
  return relative(cwd, resolve(cwd, path));
}

export function readFolder(folder: string): DiskEntry[] | UnreadableFile {
  try {
    return fileSystem.list(folder).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    return { unreadable: reasonFor(error) };
  }
}

/** Sorted. A folder that cannot be read has none. */
export function namesIn(folder: string): string[] {
  const entries = readFolder(folder);
  return "unreadable" in entries ? [] : entries.map(({ name }) => name);
}

/** `flag` is the one that gave the path, such as "--dir". */
export function requireFolder(flag: string, path: string): void {
  if (!statOf(path)?.isDirectory()) throw new CannotRun(`${flag} takes a folder, and ${path} is not one.`);
}
