// Our own files, which lie differently in the bundle (all in dist/) and in the sources.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const isBundled = !import.meta.url.endsWith(".ts");

export const PACK_FOLDER = fileURLToPath(new URL(isBundled ? "../packs" : "../../packs", import.meta.url));

export const PAGE_FILE = fileURLToPath(new URL(`${isBundled ? "." : "../../dist"}/infradoctor.html`, import.meta.url));

/** Libraries that synchronous code loads on first use. The build gives each a file of its own. */
export const LAZY_LIBRARIES = [
  "dockerfile-ast",
  "js-yaml",
  "re2js",
  "undici",
  "vscode-languageserver/node",
  "yaml",
] as const;

/** Installed beside the bundle, since their licences (the LGPL, and Graphviz's EPL) set terms on shipping a copy. */
type InstalledLibrary = "openpgp" | "@viz-js/viz";

const load = createRequire(import.meta.url);

/** A library's file is named after its package, whichever part of that is used. */
export function bundleNameOf(library: string): string {
  return library.replace(/\/.*/, "");
}

export function loadLibrary<Library>(name: (typeof LAZY_LIBRARIES)[number] | InstalledLibrary): Library {
  return load(isBundled && LAZY_LIBRARIES.some((lazy) => lazy === name) ? `./${bundleNameOf(name)}.cjs` : name);
}
