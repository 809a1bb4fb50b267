/** The replies that were made with the site, for `webviz/web/site/first_replies.py`'s requests. */

import { FOLDER } from "./root.js";

const { replies } = SETTINGS;
const fileOfRequest = new Map(Object.entries(replies).map(([path, file]) => [keyOf(path), file]));

/**
 * The same text for any two ways of writing one request.
 * @param {string} path With its query string.
 */
function keyOf(path) {
  const { pathname, searchParams } = new URL(path, FOLDER);
  searchParams.sort();
  return `${pathname}?${searchParams}`;
}

/**
 * The ready-made reply to a request. It is null if there is none, or if it cannot be fetched.
 * @param {string} path
 * @param {typeof fetch} fetchFromHost
 */
export async function readyMadeReply(path, fetchFromHost) {
  const file = fileOfRequest.get(keyOf(path));
  if (!file) return null;
  const response = await fetchFromHost(`${FOLDER}/${file}`).catch(() => null);
  return response?.ok ? response : null;
}
