/** The Share dialog: a link with its QR code, an embed, files and a worksheet. */

import { copy, toast } from "../ui/clipboard.js";
import { el, fill, find } from "../ui/dom.js";
import { createLane, get, urlOf } from "./api.js";
import { addressOf } from "./history.js";

/** @import { Fields } from "./address.js" */
/** @typedef {{url: string, origin: string, private: boolean, code: string[]}} Link */

const QUIET_ZONE = 4;
const PNG_WIDTH = 3000;
// Browsers refuse a canvas much larger than this on a side.
const PNG_LONGEST_SIDE = 16_000;

/**
 * One canvas pixel for each square. The style sheet enlarges it without blur.
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} rows
 */
function paintCode(canvas, rows) {
  const ctx = canvas.getContext("2d");
  canvas.width = canvas.height = rows.length + 2 * QUIET_ZONE;
  if (!ctx) return;
  ctx.fillStyle = "white";
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.fillStyle = "black";
  rows.forEach((row, y) => {
    for (const { index } of row.matchAll(/1/g))
      ctx.fillRect(index + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
  });
}

/**
 * A PNG is the SVG figure, drawn large.
 * @param {string} svgUrl
 * @param {string} name
 */
async function savePng(svgUrl, name) {
  const image = el("img", { src: svgUrl });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    Math.max(PNG_WIDTH / width, 2),
    PNG_LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = el("canvas", {
    width: String(Math.round(width * scale)),
    height: String(Math.round(height * scale)),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const href = URL.createObjectURL(
    await new Promise((done) => canvas.toBlob((blob) => done(/** @type {Blob} */ (blob)))),
  );
  el("a", { href, download: `${name}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => {query: Fields, view: Fields}} current
 */
export function createShare(dialog, current) {
  const address = find(dialog, ".address", HTMLInputElement);
  const code = find(dialog, ".code-button");
  const warning = find(dialog, ".field-error");
  const lane = createLane(
    () => {},
    ({ message }) => fill(warning, message),
  );
  let snippet = "";
  let figure = { url: "", name: "" };

  function open() {
    const { query, view } = current();
    const state = { ...query, ...view, present: "" };
    const exportUrl = (/** @type {string} */ format) =>
      urlOf("api/internal/export", { ...state, format });
    for (const link of dialog.querySelectorAll("a")) {
      link.href = link.dataset.format ? exportUrl(link.dataset.format) : urlOf("worksheet", query);
    }
    figure = { url: exportUrl("svg"), name: `${query.start}-${query.end}` };
    [address.value, snippet] = ["", ""];
    code.hidden = true;
    dialog.classList.remove("code-only");
    dialog.showModal();
    lane.run(
      (signal) =>
        get(
          "internal/link",
          { path: addressOf(state), scheme: location.protocol.slice(0, -1) },
          signal,
        ),
      (/** @type {Link} */ link) => {
        address.value = link.url;
        const src = link.origin + urlOf("embed", { ...state, whatif: "" });
        snippet = el("iframe", {
          src,
          title: `Word ladders: ${query.start} to ${query.end}`,
          width: "100%",
          height: "620",
          allow: "fullscreen",
        }).outerHTML;
        code.hidden = link.code.length === 0;
        paintCode(find(code, "canvas", HTMLCanvasElement), link.code);
        find(dialog, ".private").hidden = !link.private;
        fill(
          warning,
          code.hidden &&
            "This link is too long for a QR code. Submit its words under “Own list…” to get a short one.",
        );
      },
    );
  }

  find(document, "#share").addEventListener("click", open);
  code.addEventListener("click", () => dialog.classList.toggle("code-only"));
  address.addEventListener("focus", () => address.select());
  find(dialog, ".copy-link").addEventListener("click", () => copy(address.value, "the link"));
  dialog
    .querySelector(".copy-embed")
    ?.addEventListener("click", () => copy(snippet, "the iframe snippet"));
  dialog.querySelector(".png")?.addEventListener("click", () => {
    savePng(figure.url, figure.name).catch(() => toast("The figure could not be made."));
  });
}
