/** Writes the page's state into the browser's address. */

import { serialise } from "./address.js";

/** @import { Fields } from "./address.js" */

// Browsers refuse a page that rewrites its address too often, as fast playback would.
const BURST = 50;
const WINDOW_MS = 30_000;
const SLOW_MS = 700;

/** @type {number[]} */
let recent = [];
let timer = 0;
let waiting = "";

addEventListener("popstate", () => {
  waiting = "";
});

/** @param {Fields} fields */
export function addressOf(fields) {
  const search = serialise(fields);
  return location.pathname + (search && `?${search}`);
}

export function flushAddress() {
  clearTimeout(timer);
  timer = 0;
  if (waiting) history.replaceState(null, "", waiting);
  waiting = "";
}

/**
 * The same search, seen another way: Back does not stop here.
 * @param {Fields} fields
 */
export function replaceAddress(fields) {
  waiting = addressOf(fields);
  recent = recent.filter((time) => time > Date.now() - WINDOW_MS);
  if (recent.length < BURST) {
    recent.push(Date.now());
    flushAddress();
  } else timer ||= setTimeout(flushAddress, SLOW_MS);
}

/** @param {Fields} fields */
export function pushAddress(fields) {
  flushAddress();
  if (addressOf(fields) !== location.pathname + location.search) {
    history.pushState(null, "", addressOf(fields));
  }
}
