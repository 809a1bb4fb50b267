/**
 * The worker that holds a site's Python. It takes requests from one page or from several, and has
 * our Flask application answer them, one at a time.
 */

import { errorReply, NOT_DOWNLOADED } from "./errors.js";
import { keepRows, rowsBesides } from "./kept-rows.js";
import { NotDownloaded, startServer } from "./starting.js";

/** @import { Asked, News, Reply } from "./types.js" */

const { firstSearch } = SETTINGS;
// Reading a token takes a few milliseconds, so a job does it only this often.
const READ_TOKEN_EVERY_MS = 200;
const BROKEN = "Python stopped, most likely for lack of memory. Try a smaller list or graph.";
const NOT_KEPT =
  "This was not saved, because the browser would not keep it. Its storage may be full, or blocked " +
  "for this site.";

/** @type {Set<MessagePort>} One for each page. */
const pages = new Set();
/** @type {Set<string>} The ids of the visitor's rows that Python has been given. */
const restored = new Set();
/** @type {News} For a page that comes later. */
let latestNews = { kind: "progress", doing: "starting Python" };
let isReady = false;
let canReadTokens = false;
let requestsSoFar = 0;

const started = startServer((doing, share) => tellAll({ kind: "progress", doing, share }));
/** @type {Promise<unknown>} The last job that was given. The next one waits for it. */
let lastJob = started.then(becomeReady, (error) => {
  end(error instanceof NotDownloaded ? NOT_DOWNLOADED : "", error);
});

/** @param {News} news */
function tellAll(news) {
  latestNews = news;
  for (const page of pages) page.postMessage(news);
}

/**
 * Python is of no more use. The next request of any page will start a new worker.
 * @param {string} message
 * @param {unknown} cause
 */
function end(message, cause) {
  console.error(cause);
  tellAll({ kind: "failed", message });
  close();
}

/** Unless somebody is waiting, a first search loads what every search needs. */
async function becomeReady() {
  if (requestsSoFar === 0) {
    const { server } = await started;
    const path = `/api/internal/scene?${new URLSearchParams(firstSearch)}`;
    server.answer("GET", path, "", null, () => false).destroy();
  }
  isReady = true;
  tellAll({ kind: "ready" });
}

/**
 * Whether the page still wants the reply that this token stands for: see `connection.js`.
 * @param {string} token
 */
function isReadable(token) {
  // Python is in the middle of its work, and cannot wait for a promise. So `fetch` will not do.
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/**
 * Makes the function by which Python asks, many times a second, whether to give a job up.
 * @param {Asked} asked
 */
function testOfLeaving({ token, sentAt }) {
  let lastRead = sentAt;
  return function hasLeft() {
    if (!canReadTokens || Date.now() - lastRead < READ_TOKEN_EVERY_MS) return false;
    if (!isReadable(token)) return true;
    lastRead = Date.now();
    return false;
  };
}

/**
 * @param {Asked} asked
 * @returns {Promise<Reply>}
 */
async function replyTo(asked) {
  const { pyodide, server } = await started;
  // Another tab may have a worker of its own, and may have saved something since the last request.
  for (const [id, row] of await rowsBesides(restored).catch(() => [])) {
    server.restore(row);
    restored.add(id);
  }

  const { method, path, mediaType } = asked;
  const body = pyodide.toPy(asked.body);
  const answered = server.answer(method, `/${path}`, mediaType, body, testOfLeaving(asked));
  const [status, headers, content, saved] = answered.toJs();
  answered.destroy();
  body.destroy();

  const rows = JSON.parse(saved);
  try {
    if (Object.keys(rows).length > 0) await keepRows(rows);
  } catch {
    return errorReply("store-unavailable", NOT_KEPT);
  }
  return { status, headers: JSON.parse(headers), body: content };
}

/** @param {MessagePort} page */
function serve(page) {
  pages.add(page);
  if (isReady) page.postMessage({ kind: "ready" });
  page.postMessage(latestNews);
  page.onmessage = ({ data }) => {
    if (data.greeting) {
      canReadTokens ||= isReadable(data.greeting);
      return;
    }
    requestsSoFar += 1;
    lastJob = lastJob
      .then(() => replyTo(data))
      .then((reply) => page.postMessage({ kind: "reply", token: data.token, ...reply }))
      .catch((error) => end(BROKEN, error));
  };
}

// A shared worker is told of each page that connects. Any other is itself the port to its one page.
if ("onconnect" in self) {
  self.addEventListener("connect", (event) => serve(/** @type {MessageEvent} */ (event).ports[0]));
} else {
  serve(/** @type {any} */ (self));
}
