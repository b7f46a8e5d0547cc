import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import * as dockerfile from "dockerfile-ast";
import * as jsYaml from "js-yaml";
import * as re2js from "re2js";
import * as yaml from "yaml";
import type { Runtime } from "../../host/machine/contract.ts";

/** The browser's own digests are asynchronous, and have no MD5. */
const HASHES = { md5, sha1, sha256, sha512 };

export const runtime: Runtime = {
  environment: {},
  hash: (algorithm, data) => HASHES[algorithm](data),
  libraries: { dockerfile: () => dockerfile, jsYaml: () => jsYaml, re2js: () => re2js, yaml: () => yaml },
  expectLargeProject() {},
};
