import type { FunctionEnvironment } from "../hcl/functions/environment.ts";
import { loadLibrary } from "./installation.ts";

export const nodePlatform: Pick<FunctionEnvironment, "hash" | "libraries"> = {
  hash: (algorithm, data) => process.getBuiltinModule("node:crypto").createHash(algorithm).update(data).digest(),
  libraries: {
    jsYaml: () => loadLibrary("js-yaml"),
    re2js: () => loadLibrary("re2js"),
    yaml: () => loadLibrary("yaml"),
  },
};
