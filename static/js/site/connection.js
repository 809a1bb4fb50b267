/**
 * The page's side of the worker that holds Python.
 *
 * If the browser can, all the site's tabs share one worker, and it outlives a page for a while. So
 * the next page finds Python running. In other browsers each page starts its own.
 */

import { BROWSERS_NEEDED } from "../python/download.js";
import { errorReply, NOT_DOWNLOADED } from "./errors.js";
import { keepSiteOffline, startKeepingFiles } from "./offline.js";
import { createProgress } from "./progress.js";
import { FOLDER } from "./root.js";

/** @import { Asked, News, Reply } from "./types.js" */

const CAN_SHARE = "SharedWorker" in window;
const DID_NOT_START =
  "Python did not start in this browser. Reload the page. If that does not help, the browser may " +
  `be too old: this site needs ${BROWSERS_NEEDED}.`;

/** @type {Map<string, (reply: Reply) => void>} The requests that wait for Python, by their tokens. */
const waiting = new Map();
const progress = createProgress(stopAll);
/** @type {Promise<MessagePort | Worker> | null} */
let connection = null;

/** Starts Python, or finds it running. Calling this again does nothing. */
export function startPython() {
  connection ??= startKeepingFiles().then(connect);
  return connection;
}

function connect() {
  const address = `${FOLDER}/worker.js`;
  const options = { type: /** @type {const} */ ("module"), extendedLifetime: true };
  const worker = CAN_SHARE ? new SharedWorker(address, options) : new Worker(address, options);
  const port = worker instanceof Worker ? worker : worker.port;
  worker.onerror = (/** @type {Event} */ event) => {
    // If the worker's script could not even be fetched, the event has no details.
    hear({ kind: "failed", message: event instanceof ErrorEvent ? DID_NOT_START : NOT_DOWNLOADED });
  };
  port.onmessage = (/** @type {MessageEvent<News>} */ { data }) => hear(data);
  // This token is never taken back. By it the worker learns that it is able to read tokens.
  port.postMessage({ greeting: newToken() });
  return port;
}

/** @param {News} news */
function hear(news) {
  if (news.kind === "reply") waiting.get(news.token)?.(news);
  else if (news.kind === "progress") progress.tell(news.doing, news.share);
  else if (news.kind === "ready") {
    document.documentElement.dataset.python = "ready";
    keepSiteOffline();
  } else {
    // The worker has ended itself, and the next request will start another.
    connection = null;
    delete document.documentElement.dataset.python;
    answerAll(errorReply("no-python", news.message || DID_NOT_START));
  }
}

/** @param {Reply} reply */
function answerAll(reply) {
  for (const finish of [...waiting.values()]) finish(reply);
}

function stopAll() {
  answerAll(errorReply("stopped", "You stopped it before it was done."));
  // The browser may have ended a shared worker without a word. Connecting again finds out.
  if (CAN_SHARE) connection = null;
}

/**
 * While Python works, its worker can hear no message. But it can try to read an address. So each
 * request has an address of its own, its *token*, which we take back to say "stop". The browser
 * does the same when the page is closed.
 */
function newToken() {
  return URL.createObjectURL(new Blob(["wanted"]));
}

/**
 * Sends a request to Python, and gives its reply. Like `fetch`, it fails if the request is aborted.
 * @param {string} path
 * @param {Request} request
 * @returns {Promise<Response>}
 */
export async function askPython(path, request) {
  const { method, headers, signal } = request;
  const body = await request.arrayBuffer();
  if (signal.aborted) throw signal.reason;
  const token = newToken();
  const mediaType = headers.get("Content-Type") ?? "";
  /** @type {Asked} */
  const asked = { token, sentAt: Date.now(), method, path, mediaType, body };
  try {
    /** @type {Reply} */
    const reply = await new Promise((resolve, reject) => {
      waiting.set(token, resolve);
      progress.showIf(true);
      signal.addEventListener("abort", () => reject(signal.reason));
      startPython().then((port) => port.postMessage(asked, [body]));
    });
    return new Response(reply.body, { status: reply.status, headers: reply.headers });
  } finally {
    waiting.delete(token);
    URL.revokeObjectURL(token);
    progress.showIf(waiting.size > 0);
  }
}

// A page that Back brings out of the browser's memory may have outlived the shared worker.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && CAN_SHARE) stopAll();
});
