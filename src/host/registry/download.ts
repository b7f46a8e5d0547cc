// One archive's way into a partial file, over as many attempts as it takes.
import { createHash } from "node:crypto";
import { type FileHandle, open, rm } from "node:fs/promises";
import { Fault, invalidAnswer } from "./failure.ts";
import { isWebPage, webPage } from "./http/documents.ts";
import type { Attempt, Retrier } from "./http/retry.ts";
import { cutShort, type Response, type Transport } from "./http/transport.ts";

export interface Progress {
  /** In the file so far. It falls when the download has to start again. */
  readonly received: number;
  readonly total: number | undefined;
}

export interface ArchiveSource {
  readonly asked: string;
  readonly url: URL;
  readonly shasum: string;
  /** Asks the registry for the URL again, as a signed one expires. */
  renewUrl(): Promise<URL>;
  readonly onProgress: ((progress: Progress) => void) | undefined;
}

/** Ten times the largest providers. */
const LARGEST_ARCHIVE_GB = 2;
const LARGEST_ARCHIVE = LARGEST_ARCHIVE_GB * 2 ** 30;
const STATUSES_OF_AN_EXPIRED_URL = [400, 401, 403, 404, 410];
const START_OF_ZIP = "PK\x03\x04";
const END_OF_ZIP = "PK\x05\x06";
/** That record, with the longest comment that it can have. */
const END_OF_ZIP_REACH = 22 + 0xffff;

export async function downloadArchive(
  { transport, retrier }: { transport: Transport; retrier: Retrier },
  source: ArchiveSource,
  partFile: string,
): Promise<void> {
  const file = await open(partFile, "a+");
  const download = new Download(transport, source, file, (await file.stat()).size);
  try {
    if (await download.isComplete()) return;
    await retrier.persist(source.asked, source.url, (attempt) => download.attempt(attempt));
  } finally {
    await file.close();
    if (download.size === 0) await rm(partFile, { force: true });
  }
}

class Download {
  size: number;
  readonly #transport: Transport;
  readonly #source: ArchiveSource;
  readonly #file: FileHandle;
  #url: URL;
  /** For If-Range. An earlier run's is not kept: if the file has changed since, the checksum shows it. */
  #validator: string | undefined;
  /** Only bytes beyond this are progress, or a server that ignores Range could be asked for ever. */
  #furthest: number;
  #furthestAtRenewal: number | undefined;
  #wrongChecksums = 0;

  constructor(transport: Transport, source: ArchiveSource, file: FileHandle, size: number) {
    this.#transport = transport;
    this.#source = source;
    this.#file = file;
    this.#url = source.url;
    this.size = size;
    this.#furthest = size;
  }

  async isComplete(): Promise<boolean> {
    return this.size > 0 && (await this.#checksum()) === this.#source.shasum;
  }

  async attempt(attempt: Attempt): Promise<void> {
    const response = await this.#request(attempt.stallMs);
    try {
      await this.#receive(response, attempt);
    } finally {
      response.discard();
    }
    const checksum = await this.#checksum();
    if (checksum === this.#source.shasum) return;
    if (await this.#wasCutShort(response)) throw cutShort(response.url);

    // The bytes from an earlier run or attempt may be to blame, so only a second wrong file is final.
    await this.#startAgain();
    this.#furthest = 0;
    this.#wrongChecksums++;
    const reason = `its SHA-256 checksum is ${checksum}, but the registry's is ${this.#source.shasum}`;
    const attempts = this.#wrongChecksums > 1 ? 1 : undefined;
    throw new Fault(response.url, { step: "body", problem: "checksum", reason, attempts });
  }

  async #request(stallMs: number): Promise<Response> {
    const range = { range: `bytes=${this.size}-`, ...(this.#validator && { "if-range": this.#validator }) };
    const headers = { "accept-encoding": "identity", ...(this.size > 0 && range) };
    try {
      return await this.#transport.get({ url: this.#url, headers, stallMs });
    } catch (error) {
      const status = (error instanceof Fault && error.facts.step === "status" && error.facts.status) || 0;
      if (status === 416 && this.size > 0) {
        // All of it may have arrived just before the connection broke, but starting again is always right.
        await this.#startAgain();
      } else if (STATUSES_OF_AN_EXPIRED_URL.includes(status) && this.#furthestAtRenewal !== this.#furthest) {
        this.#furthestAtRenewal = this.#furthest;
        this.#url = await this.#source.renewUrl();
      } else {
        throw error;
      }
      return this.#request(stallMs);
    }
  }

  async #receive(response: Response, { progressed }: Attempt): Promise<void> {
    const { url } = response;
    const { start, total } = extentOf(response);
    if ((total ?? 0) > LARGEST_ARCHIVE) await this.#refuseAsTooLarge(url);
    if (start !== 0 && start !== this.size) {
      await this.#startAgain();
      throw new Fault(url, { step: "body", reason: "it sent another part of the file than was asked for" });
    }

    let isFirst = true;
    for await (const chunk of response.chunks()) {
      if (isFirst && start === 0) {
        // What we have is given up only now, so that a portal's page does not cost it.
        if (isWebPage(chunk)) throw webPage(url);
        await this.#startAgain();
      }
      if (isFirst) this.#validator = validatorOf(response);
      isFirst = false;
      if (this.size + chunk.length > LARGEST_ARCHIVE) await this.#refuseAsTooLarge(url);
      await this.#file.appendFile(chunk);
      this.size += chunk.length;
      if (this.size > this.#furthest) progressed();
      this.#furthest = Math.max(this.#furthest, this.size);
      this.#source.onProgress?.({ received: this.size, total });
    }
    if (isFirst || this.size < (total ?? 0)) throw cutShort(url);
  }

  /** No later run could finish it, so what has arrived would only fill the disk. */
  async #refuseAsTooLarge(url: URL): Promise<never> {
    await this.#startAgain();
    throw invalidAnswer(url, `it is larger than the limit of ${LARGEST_ARCHIVE_GB} GB`);
  }

  async #startAgain(): Promise<void> {
    await this.#file.truncate();
    this.size = 0;
  }

  async #checksum(): Promise<string> {
    const hash = createHash("sha256");
    // One buffer for the whole file, as a stream's would pile up faster than they are collected.
    const buffer = Buffer.allocUnsafe(2 ** 20);
    for (let position = 0; ; ) {
      const { bytesRead } = await this.#file.read({ buffer, position });
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
      position += bytesRead;
    }
  }

  /** A proxy that loses its source may still end a chunked body properly. */
  async #wasCutShort({ isFramed, header }: Response): Promise<boolean> {
    if (header("content-length") !== undefined || (await this.#endsAsZip())) return false;
    return !isFramed || (await this.#startsAsZip());
  }

  async #startsAsZip(): Promise<boolean> {
    const { buffer } = await this.#file.read({ buffer: Buffer.alloc(START_OF_ZIP.length), position: 0 });
    return buffer.includes(START_OF_ZIP);
  }

  async #endsAsZip(): Promise<boolean> {
    const length = Math.min(this.size, END_OF_ZIP_REACH);
    const { buffer } = await this.#file.read({ buffer: Buffer.alloc(length), position: this.size - length });
    return buffer.includes(END_OF_ZIP);
  }
}

/** Where in the file the body starts, and the size of the whole file. */
function extentOf({ status, header }: Response): { start: number; total: number | undefined } {
  if (status === 200) return { start: 0, total: Number(header("content-length")) || undefined };
  const [, start, total] = /^bytes (\d+)-\d+\/(\d+|\*)$/.exec(header("content-range") ?? "") ?? [];
  return { start: Number(start), total: Number(total) || undefined };
}

function validatorOf({ header }: Response): string | undefined {
  const etag = header("etag");
  // A weak tag never matches in If-Range.
  return etag?.startsWith('"') ? etag : header("last-modified");
}
