/** What a site's scripts are told when the site is made, and what they tell each other. */

/**
 * @typedef {object} PageSettings
 * @property {Record<string, string>} replies The file of each ready-made reply, by its request.
 *
 * @typedef {object} WorkerSettings
 * @property {import("../shell/state/site.js").Site} site
 * @property {import("../python/download.js").Runtime} runtime
 * @property {{path: string, size: number}} python Our Python and its libraries, as one file.
 * @property {Record<string, string>} firstSearch The parameters of the search that Solve opens on.
 */

/**
 * A request, on its way from a page to the worker.
 * @typedef {object} Asked
 * @property {string} token An address that can be read for as long as the page wants the reply.
 * @property {number} sentAt
 * @property {string} method
 * @property {string} path Under the site's address, with its query string.
 * @property {string} mediaType
 * @property {ArrayBuffer} body
 *
 * @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Reply
 */

/**
 * What the worker tells a page. Only a reply is for one page alone.
 * @typedef {{kind: "reply", token: string} & Reply
 *   | {kind: "progress", doing: string, share?: number}
 *   | {kind: "ready"}
 *   | {kind: "failed", message: string}} News
 */

export {};
