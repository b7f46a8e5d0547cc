import { loadLibrary } from "../installation.ts";
import { nodePlatform } from "../platform.ts";
import type { Runtime } from "./contract.ts";

export const runtime: Runtime = {
  environment: process.env,
  hash: nodePlatform.hash,
  libraries: {
    dockerfile: () => loadLibrary("dockerfile-ast"),
    jsYaml: () => loadLibrary("js-yaml"),
    re2js: () => loadLibrary("re2js"),
    yaml: () => loadLibrary("yaml"),
  },
  // A check spreads its time over thousands of small functions. Without inlining V8 optimises them sooner, which saves
  // a fifth, and without pretenuring it needs less memory. But any change of flags voids Node's cache of its own
  // modules, which would slow a small check.
  expectLargeProject: () =>
    process.getBuiltinModule("node:v8").setFlagsFromString("--no-turbo-inlining --no-allocation-site-pretenuring"),
};
