/** Stands in for `transport.js` in an exported page, and answers from the data in the file. */

/** @import { LadderPage, Scene } from "./types.js" */

/** @type {{scene: Scene, page: LadderPage}} */
const { scene, page } = JSON.parse(document.querySelector("#data")?.textContent ?? "");

/**
 * @param {URLSearchParams} asked
 * @returns {LadderPage}
 */
function pageOf(asked) {
  const word = asked.get("via") ?? "";
  const through = page.ladders.filter(({ words }) => words.includes(word));
  const ladders = through.length ? through : page.ladders;
  const offset = Number(asked.get("offset")) < ladders.length ? Number(asked.get("offset")) : 0;
  return {
    ...page,
    via: through.length ? word : "",
    offset: String(offset),
    total: String(ladders.length),
    all: String(page.ladders.length),
    ladders: ladders.slice(offset, offset + Number(asked.get("limit"))),
  };
}

/** @type {typeof import("./transport.js").exchange} */
export async function exchange(url) {
  const [path, search] = url.split("?");
  const ladders = pageOf(new URLSearchParams(search));
  if (path.endsWith("/scene")) return { status: 200, body: { ...scene, page: ladders } };
  if (path.endsWith("/ladders")) return { status: 200, body: ladders };
  return { status: 404, body: { error: { message: "This saved page holds one search only." } } };
}
