/** A link as a phone must open it: the address of this computer, and a QR code. */

import { el, fill, find } from "../../ui/dom.js";
import { inBrowser } from "../../ui/storage.js";
import { createLatestRequest, get } from "../transport/api.js";
import { showWhoCanOpen } from "./unshared.js";

/** @import { ApiError } from "../transport/api.js" */

/**
 * @typedef {object} Link
 * @property {string} origin
 * @property {boolean} private Whether only this computer can open it.
 * @property {import("./unshared.js").Unshared[]} unshared What it names that only this browser has.
 * @property {string[]} code The rows of the QR code, with 1 for black. Too long a link has none.
 * @property {{origin: string, adapter: string}[]} origins This computer's addresses, to pick from.
 */

// A QR code needs a white margin of this many squares.
const QUIET_ZONE = 4;

/** The address that the teacher picked, for a browser that blocks storage. */
let pickedOnThisPage = "";

/** The address of this computer that the teacher has picked for links, now or on an earlier visit. */
function pickedOrigin() {
  return inBrowser.readText("origin") ?? pickedOnThisPage;
}

/** @param {string} origin */
function pickOrigin(origin) {
  pickedOnThisPage = origin;
  inBrowser.writeText("origin", origin);
}

/**
 * Paints a QR code. One canvas pixel for each square. The style sheet enlarges it without blur.
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} rows
 */
function paintCode(canvas, rows) {
  const ctx = canvas.getContext("2d");
  const side = rows.length + 2 * QUIET_ZONE;
  canvas.width = side;
  canvas.height = side;
  if (!ctx) return;
  ctx.fillStyle = "white";
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  ctx.fillStyle = "black";
  for (const [y, row] of rows.entries()) {
    for (const [x, square] of [...row].entries()) {
      if (square === "1") ctx.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
    }
  }
}

/**
 * @param {HTMLElement} root Holds a canvas for the code, and the parts of `link_choices`.
 * @param {(link: Link) => void} onLink
 * @param {(error: ApiError) => void} onError
 * @returns {(path: string) => void} Shows the link to a path.
 */
export function createLink(root, onLink, onError) {
  const originField = find(root, ".origin select", HTMLSelectElement);
  const latestRequest = createLatestRequest(onError);
  let shownPath = "";

  /**
   * Asks the server for the link to a path and its QR code, and shows them.
   * @param {string} path
   */
  function load(path) {
    shownPath = path;
    const asked = { path, scheme: location.protocol.replace(":", ""), origin: pickedOrigin() };
    latestRequest.run((signal) => get("internal/link", asked, signal), show);
  }

  /** @param {Link} link */
  function show(link) {
    const options = link.origins.map(({ origin, adapter }) => {
      const label = `${new URL(origin).hostname} (${adapter})`;
      return el("option", { value: origin, selected: origin === link.origin }, label);
    });
    fill(originField, ...options);
    find(root, ".origin").hidden = options.length < 2;
    showWhoCanOpen(root, link);
    paintCode(find(root, "canvas", HTMLCanvasElement), link.code);
    onLink(link);
  }

  originField.addEventListener("change", () => {
    pickOrigin(originField.value);
    load(shownPath);
  });
  return load;
}
