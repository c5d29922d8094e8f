import { setTimeout as sleep } from "node:timers/promises";
import { MAX_FILE_BYTES } from "@pfb/lottery-stats/files";
import pRetry from "p-retry";
import { fail } from "../../errors";
import type { Host } from "../../host";
import { warn } from "../../terminal/output";
import { counted, grouped } from "../../terminal/text";

export interface DownloadOptions {
  /** Seconds for one request, from its start to the end of its body. */
  readonly timeout: number;
  readonly retries: number;
}

/** The most that every version of the service's API gives at once. */
const PAGE_ROWS = 50_000;
/** What the service gives, with no word of it, when it sees no limit. */
const DEFAULT_PAGE_ROWS = 1000;
const MAX_PAGES = 1000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

/** A request that failed. Its message ends a sentence. */
class RequestError extends Error {
  constructor(
    message: string,
    /** Whether asking again could help. */
    readonly isPassing = true,
    /** How long the server asked to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

function statusError({ status, statusText, headers }: Response, now: number): RequestError {
  const after = headers.get("retry-after") ?? "0";
  const waitMs = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now || 0;
  const answer = `the server answered ${`${status} ${statusText}`.trim()}`;
  if (waitMs > LONGEST_WAIT_MS)
    return new RequestError(
      `${answer}, and asked for a wait of ${counted(Math.ceil(waitMs / 1000), "second")}`,
      false,
    );
  // 202 is the service's way to say that the answer is not ready.
  return new RequestError(answer, status >= 500 || [202, 408, 429].includes(status), waitMs);
}

async function bodyOf(response: Response, limit: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > limit) throw new RequestError("the answer is over 32 MB", false);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function rowsOf(body: string): unknown[] {
  try {
    const rows: unknown = JSON.parse(body);
    if (Array.isArray(rows)) return rows;
  } catch {
    if (body.trimStart().startsWith("[")) throw new RequestError("the answer was cut short");
  }
  throw new RequestError(
    /^\s*</.test(body) ? "the answer is a web page, not draws" : "the answer is not a JSON list of draws",
  );
}

async function requestPage(host: Host, url: URL, timeout: number, limit: number): Promise<unknown[]> {
  const signal = AbortSignal.timeout(timeout * 1000);
  let response: Response | undefined;
  try {
    response = await fetch(url, { signal, headers: { accept: "application/json" } });
    if (response.status === 200) return rowsOf(await bodyOf(response, limit));
    await response.body?.cancel();
    throw statusError(response, host.now());
  } catch (error) {
    if (error instanceof RequestError) throw error;
    if (signal.aborted) throw new RequestError(`the request timed out after ${counted(timeout, "second")}`);
    if (response) throw new RequestError("the answer was cut short");
    const { cause, message } = error as Error & { cause?: { code?: string; message?: string } };
    throw new RequestError(`the connection failed (${cause?.code ?? cause?.message ?? message})`);
  }
}

function fetchPage(
  host: Host,
  url: URL,
  { timeout, retries }: DownloadOptions,
  limit: number,
): Promise<unknown[]> {
  return pRetry(() => requestPage(host, url, timeout, limit), {
    retries,
    minTimeout: FIRST_WAIT_MS,
    maxTimeout: LONGEST_WAIT_MS,
    async shouldRetry({ error, retriesLeft }) {
      if (!(error instanceof RequestError && error.isPassing && retriesLeft > 0)) return false;
      warn(host, `Trying again, as ${error.message}.`);
      await sleep(Math.max(0, error.waitMs));
      return true;
    },
  });
}

async function fetchPages(host: Host, address: URL, options: DownloadOptions): Promise<unknown[]> {
  let rows: unknown[] = [];
  let previous = "";
  let size = 0;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const url = new URL(address);
    for (const name of ["$order", "$limit", "$offset"])
      if (url.searchParams.has(name)) url.searchParams.delete(name);
    url.search += `${url.search ? "&" : ""}$order=draw_date&$limit=${PAGE_ROWS}&$offset=${rows.length}`;
    const page = await fetchPage(host, url, options, MAX_FILE_BYTES - size);
    // A short page does not prove the end, since a server may give fewer rows than were asked for.
    if (!page.length) return rows;
    const text = JSON.stringify(page);
    if (text === previous) {
      // The same page again is a plain file, which has no pages. It is whole unless it stops at the silent limit.
      if (pages === 1 && page.length % DEFAULT_PAGE_ROWS) return rows;
      throw new RequestError(
        `the server stops at ${grouped(rows.length)} rows and does not give the next page`,
      );
    }
    previous = text;
    size += text.length;
    rows = rows.concat(page);
  }
  throw new RequestError(`the server has over ${grouped(MAX_PAGES)} pages`);
}

/**
 * Every row of a table in a Socrata service.
 * @throws {PfbError} `download-failed`.
 */
export async function downloadRows(host: Host, address: URL, options: DownloadOptions): Promise<unknown[]> {
  try {
    return await fetchPages(host, address, options);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return fail(
      "download-failed",
      `Cannot download from ${address.host}: ${error.message}. Nothing was changed.`,
      { host: address.host },
    );
  }
}
