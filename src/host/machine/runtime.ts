import { loadLibrary } from "../installation.ts";
import { nodePlatform } from "../platform.ts";
import type { Runtime } from "./contract.ts";
import { tuneForLargeProject } from "./tuning.ts";

export const runtime: Runtime = {
  environment: process.env,
  hash: nodePlatform.hash,
  libraries: { ...nodePlatform.libraries, dockerfile: () => loadLibrary("dockerfile-ast") },
  expectLargeProject: tuneForLargeProject,
};
