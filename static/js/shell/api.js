/** Every request that the pages make. */

import { serialise } from "./address.js";
import { exchange } from "./transport.js";

/** @import { Fields } from "./address.js" */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {string | null} [field] The parameter at fault.
   */
  constructor(message, field = null) {
    super(message);
    this.field = field;
  }
}

/**
 * An address on this server, which may run under a prefix.
 * @param {string} path
 * @param {Fields} [fields]
 */
export function urlOf(path, fields = {}) {
  const search = serialise(fields);
  return `${document.body.dataset.root}/${path}${search && `?${search}`}`;
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function send(url, options) {
  const { status, body } = await exchange(url, options).catch(() => {
    throw new ApiError("The server does not answer. Check that it is running, and try again.");
  });
  if (status === 200 && body) return body;
  const unexplained = `The server could not answer (status ${status}).`;
  throw new ApiError(body?.error?.message ?? unexplained, body?.error?.field);
}

/**
 * @param {string} path
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 */
export function get(path, fields, signal) {
  return send(urlOf(`api/${path}`, fields), { signal });
}

/**
 * @param {string} path
 * @param {FormData} body
 * @param {AbortSignal} [signal]
 */
export function post(path, body, signal) {
  return send(urlOf(`api/${path}`), { method: "POST", body, signal });
}

/**
 * A lane runs one job at a time: a newer job cancels an older one, whose result is never used.
 * @param {(busy: boolean) => void} onBusy
 * @param {(error: ApiError) => void} onError
 */
export function createLane(onBusy, onError) {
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
      if (!signal.aborted) onError(error);
    } finally {
      if (!signal.aborted) onBusy(false);
    }
  }

  return { run, cancel };
}
