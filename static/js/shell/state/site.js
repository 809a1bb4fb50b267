/** What a page knows of the static site that it is a part of. On a server there is none. */

/**
 * @typedef {object} Site As in `webviz/web/site/description.py`.
 * @property {{source: string, name: string}[]} lists The teacher's lists and graphs.
 * @property {{id: string, title: string}[]} lessons The teacher's lessons.
 * @property {Record<string, string>} opening What Learn and Teach open on.
 * @property {string} release
 * @property {string} folder
 */

/** @type {Site | null} */
export const SITE = JSON.parse(globalThis.document?.querySelector("#site")?.textContent ?? "null");
