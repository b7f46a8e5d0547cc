import { CallFailure, type EagerFunction } from "../evaluation/scope.ts";
import { textValue } from "./../values/value.ts";
import { fromHex, toBase64, toHex, utf8Bytes } from "./bytes.ts";
import { textFunction } from "./define.ts";
import type { FunctionEnvironment, HashAlgorithm } from "./environment.ts";
import { fileFunction } from "./files.ts";

const DIGESTS: [name: string, algorithm: HashAlgorithm, print: (digest: Uint8Array) => string][] = [
  ["md5", "md5", toHex],
  ["sha1", "sha1", toHex],
  ["sha256", "sha256", toHex],
  ["sha512", "sha512", toHex],
  ["base64sha256", "sha256", toBase64],
  ["base64sha512", "sha512", toBase64],
];

/** From RFC 4122, appendix C. */
const NAMESPACES = new Map([
  ["dns", "6ba7b810-9dad-11d1-80b4-00c04fd430c8"],
  ["url", "6ba7b811-9dad-11d1-80b4-00c04fd430c8"],
  ["oid", "6ba7b812-9dad-11d1-80b4-00c04fd430c8"],
  ["x500", "6ba7b814-9dad-11d1-80b4-00c04fd430c8"],
]);

function namespaceBytes(namespace: string): Uint8Array {
  const uuid = NAMESPACES.get(namespace) ?? namespace.replace(/^urn:uuid:(.{36})$|^.(.{36}).$/is, "$1$2");
  if (!/^([\da-f]{32}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i.test(uuid)) {
    throw new CallFailure("the namespace must be dns, url, oid, x500 or a UUID", 0);
  }
  return fromHex(uuid.replaceAll("-", ""));
}

function uuidv5(environment: FunctionEnvironment, namespace: string, name: string): string {
  const digest = environment.hash("sha1", Uint8Array.from([...namespaceBytes(namespace), ...utf8Bytes(name)]));
  const bytes = Uint8Array.from(digest.subarray(0, 16));
  bytes[6] = ((bytes[6] ?? 0) & 0x0f) | 0x50;
  bytes[8] = ((bytes[8] ?? 0) & 0x3f) | 0x80;
  return toHex(bytes).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export function hashFunctions(environment: FunctionEnvironment): Record<string, EagerFunction> {
  const functions: Record<string, EagerFunction> = {
    uuidv5: textFunction(["namespace", "name"], (namespace, name) => uuidv5(environment, namespace, name)),
  };
  for (const [name, algorithm, print] of DIGESTS) {
    const digestOf = (data: Uint8Array): string => print(environment.hash(algorithm, data));
    functions[name] = textFunction(["str"], (str) => digestOf(utf8Bytes(str)));
    functions[`file${name}`] = fileFunction(environment, (file) => textValue(digestOf(file.bytes())));
  }
  return functions;
}
