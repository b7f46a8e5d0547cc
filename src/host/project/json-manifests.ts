// A project has much JSON and little of it is manifests, so each file is judged by its text.
import { looksLikeManifest } from "../../kubernetes/manifests/read.ts";
import { decodedText } from "../byte-formats.ts";
import { readBytes, statOf } from "./disk.ts";

/** The API server takes no larger object. */
const MOST_BYTES = 3 * 2 ** 20;
/** A dump of a cluster is not its source. */
const FROM_A_CLUSTER = /"(?:resourceVersion|uid|phase)"\s*:/;

/** `path` is absolute. */
export function isJsonManifest(path: string): boolean {
  if (!/\/[^./][^/]*(?<!\.(?:tf|tofu|tfvars|tftest))\.json$/i.test(path)) return false;
  const stats = statOf(path);
  const bytes = stats?.isFile() && stats.size <= MOST_BYTES ? readBytes(path, stats) : undefined;
  if (!bytes || "unreadable" in bytes) return false;
  const text = decodedText(bytes);
  return text.includes('"apiVersion"') && looksLikeManifest(text) && !FROM_A_CLUSTER.test(text);
}
