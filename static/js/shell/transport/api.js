/** Every request that the pages make goes through here, and gives its data or an `ApiError`. */

import { isNoEnd, serialise } from "../state/address.js";
import { SITE } from "../state/site.js";
import { exchange } from "./server.js";
import { placeText, showWaiting } from "./waiting.js";

/** @import { Fields } from "../state/address.js" */

const WAITING_PATH = "api/internal/waiting";
// A request that takes longer than this is probably in a queue, so we ask the server why it waits.
const PATIENCE_MS = 700;
// We then ask again this often, since its place in the queue changes.
const ASK_WHY_EVERY_MS = 1500;
// After a full queue has refused a request, we wait about this long before we send it again.
const RETRY_MS = 2000;
// It is longer than the server's long poll, so a request that takes this long has been lost.
const GIVE_UP_MS = 15_000;

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {string | null} [field] The parameter at fault.
   * @param {boolean} [isTemporary] Whether the same request may work another time.
   * @param {string} [code] The server's name for the fault.
   */
  constructor(message, field = null, isTemporary = false, code = "") {
    super(message);
    this.field = field;
    this.isTemporary = isTemporary;
    this.code = code;
  }
}

/**
 * An address on this server or site, which may run under a prefix.
 * @param {string} path
 * @param {Fields} [fields]
 */
export function urlOf(path, fields = {}) {
  const search = serialise(fields);
  // On a static site each page is a folder.
  const isFolder = SITE && path && !path.includes("/");
  const url = `${document.body.dataset.root}/${path}${isFolder ? "/" : ""}`;
  return search ? `${url}?${search}` : url;
}

/**
 * The header that says which release this page is from. The server refuses a page from before an
 * upgrade, and tells its user to reload.
 */
const releaseHeader = () => ({ "X-Release": document.body.dataset.release ?? "" });

/**
 * Sends a request, and again for as long as the server's queue is full. While it waits, the page
 * says why.
 * @param {string} url
 * @param {RequestInit} options
 * @param {{quietly?: boolean}} [manner] With `quietly`, only a full queue is mentioned.
 */
async function exchangePatiently(url, options, { quietly = false } = {}) {
  // The server knows the request by this random name, when we ask why it waits.
  // It is a fraction in base 36, which is letters and digits, without its "0.".
  const ticket = Math.random().toString(36).slice(2);
  const headers = { "X-Ticket": ticket, ...releaseHeader() };
  let timer = 0;
  let isOver = false;
  let wasRefused = false;

  async function explainWait() {
    const reason = await whyWaiting(ticket, options.signal);
    if (isOver) return;
    // A refused request is in no queue, and the line about the full one must stay.
    if (reason || !wasRefused) showWaiting(ticket, reason);
    timer = setTimeout(explainWait, ASK_WHY_EVERY_MS);
  }

  if (!quietly) timer = setTimeout(explainWait, PATIENCE_MS);
  try {
    while (true) {
      const reply = await exchange(url, { ...options, headers });
      wasRefused = reply.body?.error?.code === "busy";
      if (!wasRefused) return reply;
      showWaiting(ticket, "The server has a full queue of large jobs. Trying again…");
      // The pause is random, or a whole class would come back at once.
      await sleep(RETRY_MS * (0.5 + Math.random()), options.signal);
    }
  } finally {
    isOver = true;
    clearTimeout(timer);
    showWaiting(ticket, "");
  }
}

/**
 * The request's place in the server's queue, as a sentence. It is "" if there is none to tell.
 * @param {string} ticket
 * @param {AbortSignal | null} [signal]
 */
async function whyWaiting(ticket, signal) {
  const url = urlOf(WAITING_PATH, { ticket });
  const reply = await exchange(url, { signal }).catch(() => null);
  return reply?.body ? placeText(reply.body) : "";
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal | null} [signal] It ends the sleep early.
 */
function sleep(milliseconds, signal) {
  return new Promise((wake) => {
    setTimeout(wake, milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

/**
 * The body of a successful reply. Any failure becomes an `ApiError`.
 * @param {ReturnType<typeof exchange>} exchanged
 */
async function bodyOf(exchanged) {
  const { status, body } = await exchanged.catch(() => {
    throw new ApiError("The server does not answer. Check that it is running.", null, true);
  });
  if (status === 200 && body) return body;
  const error = body?.error ?? {};
  const message = error.message ?? `The server could not answer (status ${status}).`;
  // A reply with no data is not from our server, but from a proxy that could not reach it.
  const mayWorkLater = status >= 500 || !body;
  throw new ApiError(message, error.field, mayWorkLater, error.code);
}

/**
 * Asks the server for the data at a path under `api/`. A failure throws an `ApiError`.
 * @param {string} path
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
export function get(path, fields, signal) {
  return bodyOf(exchangePatiently(urlOf(`api/${path}`, fields), { signal }));
}

/** @type {typeof get} For a view that says by itself what it is waiting for. */
export const getQuietly = (path, fields, signal) =>
  bodyOf(exchangePatiently(urlOf(`api/${path}`, fields), { signal }, { quietly: true }));

/**
 * Like `get`, but it sends a body, such as a file.
 * @param {string} path
 * @param {FormData | URLSearchParams} body
 * @param {AbortSignal} [signal]
 */
export function post(path, body, signal) {
  return bodyOf(exchangePatiently(urlOf(`api/${path}`), { method: "POST", body, signal }));
}

/**
 * A body for `post`, for fields that may be too long for an address. Empty fields are left out, as
 * they are from an address.
 * @param {Fields} fields
 */
export function formOf(fields) {
  const given = Object.entries(fields).filter(([key, value]) => value || isNoEnd(fields, key));
  return new URLSearchParams(given);
}

/**
 * A request to a live class. These are safe to repeat, so one that gets no reply is given up.
 * @param {string} path
 * @param {Fields} fields
 * @param {Omit<RequestInit, "headers"> & {headers?: Fields}} [options]
 */
export async function toClass(path, fields, options = {}) {
  // This aborts the request when the time is up, or when the caller's own signal does.
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), GIVE_UP_MS);
  if (options.signal?.aborted) limit.abort();
  options.signal?.addEventListener("abort", () => limit.abort(), { signal: limit.signal });
  const headers = { ...options.headers, ...releaseHeader() };
  // Through its cache, a browser would make one tab's request wait for another's long poll.
  /** @type {RequestInit} */
  const sent = { ...options, headers, cache: "no-store", signal: limit.signal };
  try {
    return await bodyOf(exchange(urlOf(`api/internal/class/${path}`, fields), sent));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Runs only the latest job that it is given. A newer job cancels an older one, whose result is
 * never used, so a slow reply cannot overwrite a later one.
 * @param {(error: ApiError, retry: () => void) => void} onError
 * @param {(busy: boolean) => void} [onBusy]
 */
export function createLatestRequest(onError, onBusy = () => {}) {
  let latest = new AbortController();

  function cancel() {
    latest.abort();
    onBusy(false);
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} job
   * @param {(result: T) => void} use
   */
  async function run(job, use) {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    onBusy(true);
    try {
      const result = await job(signal);
      if (!signal.aborted) use(result);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!signal.aborted) onError(error, () => run(job, use));
    } finally {
      if (!signal.aborted) onBusy(false);
    }
  }

  return { run, cancel };
}
