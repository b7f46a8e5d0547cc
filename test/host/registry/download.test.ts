import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../support/real-programs.ts";
import { failureOf, setUp, withFields } from "./support.ts";

const { registry, wanted, archive, client, fetchArchive, answer } = await setUp();
const { bytes } = archive;
const partWith = (content: Uint8Array) => join(folderWith({ part: content }), "part");
const ranges = () => registry.requestsFor("archive").map(({ headers }) => headers.range);

test.each(["truncate", "truncate-unframed", "truncate-chunked", "stall"] as const)(
  "resumes after %s, and reports progress",
  async (fault) => {
    answer("archive", fault, 1);
    const ours = client({ patience: { stallMs: 400 } });
    const file = join(folderWith(), "part");
    const reports: unknown[] = [];
    await ours.download(await ours.release(wanted), file, (progress) => reports.push(progress));
    expect(readFileSync(file)).toEqual(bytes);
    expect(ranges()).toEqual([undefined, `bytes=${bytes.length >> 1}-`]);
    expect(registry.requests.at(-1)?.headers["if-range"]).toBe(`"${archive.shasum}"`);
    expect(reports.at(-1)).toEqual({ received: bytes.length, total: bytes.length });
  },
);

test.each([
  ["half", bytes.subarray(0, 1000), ["bytes=1000-"]],
  ["all", bytes, []],
  ["the wrong bytes", Buffer.alloc(1000), ["bytes=1000-", undefined]],
  ["too much", Buffer.alloc(9000), ["bytes=9000-", undefined]],
])("finishes a file in which an earlier run left %s", async (_name, content, expected) => {
  expect(await fetchArchive(client(), partWith(content))).toEqual(bytes);
  expect(ranges()).toEqual(expected);
});

test.each([
  ["ignores Range", { status: 200, body: bytes }],
  [
    "sends another range",
    { status: 206, headers: { "content-range": `bytes 5-${bytes.length - 1}/*` }, body: bytes.subarray(5) },
  ],
])("copes with a server that %s", async (_name, reply) => {
  answer("archive", reply, 1);
  expect(await fetchArchive(client(), partWith(bytes.subarray(0, 1000)))).toEqual(bytes);
});

test.each(["archive", "sums", "signature"] as const)("a proxy's cuts of the %s are no forgery", async (kind) => {
  answer(kind, "truncate-chunked", 3);
  expect(await fetchArchive()).toEqual(bytes);
  expect(registry.requestsFor(kind)).toHaveLength(4);
});

test("progress starts the count of attempts again", async () => {
  answer("archive", "truncate", 8);
  expect(await fetchArchive(client({ patience: { attempts: 2 } }))).toEqual(bytes);
});

test("the same first half again and again is no progress", async () => {
  answer("archive", {
    status: 200,
    headers: { "content-length": `${bytes.length}`, connection: "close" },
    body: bytes.subarray(0, 99),
  });
  const failure = await failureOf(fetchArchive(client({ patience: { attempts: 3 } })));
  expect(failure).toMatchObject({ step: "body", attempts: 3, permanent: false });
});

test("a portal's page is named, and does not cost what has arrived", async () => {
  answer("archive", "portal");
  const file = partWith(bytes.subarray(0, 1000));
  expect(await failureOf(fetchArchive(client(), file))).toMatchObject({
    problem: "network",
    reason: "a web page came in its place",
  });
  expect(readFileSync(file)).toEqual(bytes.subarray(0, 1000));
});

test("a wrong archive is fetched twice, and not kept", async () => {
  registry.options.tamper = "archive";
  const file = join(folderWith(), "part");
  await failureOf(fetchArchive(client(), file));
  expect([ranges(), existsSync(file)]).toEqual([[undefined, undefined], false]);
});

function signUrls(isValid: (signature: number) => boolean) {
  registry.options.intercept = ({ kind, count, path }, reply) => {
    if (kind === "metadata")
      return withFields(reply, { download_url: `/files/acme/widget/1.0.0/${archive.filename}?signature=${count}` });
    return kind === "archive" && !isValid(Number(path.split("=")[1])) ? { status: 403 } : undefined;
  };
}

test("a signed URL that has expired is asked for again", async () => {
  signUrls((signature) => signature === 2);
  expect(await fetchArchive()).toEqual(bytes);
});

test("a URL that stays forbidden fails soon, and its signature is not shown", async () => {
  signUrls(() => false);
  const failure = await failureOf(fetchArchive());
  expect(failure).toMatchObject({ step: "status", status: 403, permanent: true });
  expect(ranges()).toHaveLength(2);
  expect(JSON.stringify([failure, failure.message])).not.toContain("signature=");
});

test("an archive past the limit is refused before it is read, and no part of it is kept", async () => {
  answer("archive", { status: 200, headers: { "content-length": `${3 * 2 ** 30}` }, body: "PK" });
  const part = partWith(bytes.subarray(0, 1000));
  expect((await failureOf(fetchArchive(client(), part))).reason).toBe("it is larger than the limit of 2 GB");
  expect(existsSync(part)).toBe(false);
});
