/** Stands in for `transport.js` in an exported page, and answers from the data in the file. */
import { parted } from "../ui/names.js";

/** @import { LadderPage, Scene } from "../playback/types.js" */

/**
 * `named` has a scene for the lit ladder, if some of its words are dots in the plain one.
 * @type {{scene: Scene, page: LadderPage, concealed: Scene | null, graphLayout: object,
 *   named?: Record<string, Scene>}}
 */
const { scene, page, concealed, graphLayout, named } = JSON.parse(
  document.querySelector("#data")?.textContent ?? "",
);

/**
 * @param {URLSearchParams} asked
 * @returns {LadderPage}
 */
function pageOf(asked) {
  const word = asked.get("via") ?? "";
  const through = page.ladders.filter(({ words }) => words.includes(word));
  // A word on a ladder that this file lacks gets no ladders, which is better than wrong ones.
  const onLadder = through.length > 0 || scene.dag.some(({ id }) => scene.words[id] === word);
  const ladders = onLadder ? through : page.ladders;
  const offset = Number(asked.get("offset")) < ladders.length ? Number(asked.get("offset")) : 0;
  return {
    ...page,
    via: onLadder ? word : "",
    offset: String(offset),
    total: String(ladders.length),
    held: String(page.ladders.length),
    ladders: ladders.slice(offset, offset + Number(asked.get("limit"))),
  };
}

/** @type {typeof import("./transport.js").exchange} */
export async function exchange(url) {
  const [path, search] = url.split("?");
  const asked = new URLSearchParams(search);
  const shown = (asked.get("hide") && concealed) || named?.[asked.get("named") ?? ""] || scene;
  const ladders = pageOf(asked);
  // The only ladder that this page can ask about is the legal one that was saved with it.
  if (path.endsWith("/mark"))
    return {
      status: 200,
      body: { message: "", ladder: parted(asked.get("ladder") ?? "", " "), letters: [] },
    };
  if (path.endsWith("/scene")) return { status: 200, body: { ...shown, page: ladders } };
  if (path.endsWith("/spelling")) return { status: 200, body: {} };
  if (path.endsWith("/graph-layout")) return { status: 200, body: graphLayout };
  if (path.endsWith("/ladders")) return { status: 200, body: ladders };
  return { status: 404, body: { error: { message: "This saved page holds one search only." } } };
}
