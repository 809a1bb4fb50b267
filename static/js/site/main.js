/**
 * Stands in for the server on a static site. It runs on every page, before the page's own script.
 *
 * That script is the same as on a server, and sends its requests with `fetch`. So this takes the
 * place of `fetch`. It answers from the replies that were made with the site if it can, and
 * otherwise from Python, which runs in a worker.
 */

import { find } from "../ui/dom.js";
import { askPython, startPython } from "./connection.js";
import { openLesson, showPageFromPython } from "./pages.js";
import { readyMadeReply } from "./ready-made.js";
import { ROOT, useRoot } from "./root.js";

// The page asks this why a request waits. Here `progress.js` says that instead.
const WAITING_PATH = "api/internal/waiting";

const fetchFromHost = window.fetch.bind(window);

/**
 * Answers a request as the server would.
 * @param {Request} request
 */
async function answer(request) {
  const path = request.url.slice(ROOT.length);
  if (path.startsWith(WAITING_PATH)) return new Response("{}");
  const readyMade = request.method === "GET" && (await readyMadeReply(path, fetchFromHost));
  return readyMade || askPython(path, request);
}

/** Python starts only when the page has been drawn, so that it does not hold the picture up. */
function startPythonOnceDrawn() {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("[data-ready]")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(startPython));
  });
  watcher.observe(find(document, "body"), { subtree: true, attributeFilter: ["data-ready"] });
}

window.fetch = (address, options) => {
  const request = new Request(address, options);
  const isForPython = request.url.startsWith(ROOT) && !request.url.startsWith(`${ROOT}static/`);
  return isForPython ? answer(request) : fetchFromHost(request);
};
useRoot();
startPythonOnceDrawn();
if (document.querySelector("main.making")) showPageFromPython();
else if (document.querySelector("#script-of-lesson")) openLesson();
