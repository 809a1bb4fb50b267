/** The words of a large search that are not pills: dots, which gain labels as they grow. */

import { DONE, QUEUED, UNSEEN } from "../playback/replay.js";
import { grouped } from "../ui/format.js";
import { bandColour, visibleBands } from "./bands.js";
import { FONT_SIZE } from "./geometry.js";

/** @import { Layout } from "../playback/types.js" */
/** @import { Frame } from "./frame.js" */

const SMALLEST_LABEL = 8;
const GAP = 0.26;
const [NOT_DRAWN, ON_LADDER] = [-1, 3];

/**
 * The size of a dot's label at zoom 1.
 * @param {Layout} layout
 */
export function dotFontSize({ dotPitch, pillWidth }) {
  return Math.min((FONT_SIZE * dotPitch * 0.8) / (pillWidth - 24), dotPitch * 0.5);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
export function paintDots(ctx, frame) {
  const { geometry, viewport } = frame;
  if (!geometry.layout.fields.length) return;
  const labelled = dotFontSize(geometry.layout) * viewport.scale >= SMALLEST_LABEL;
  const bands = visibleBands(frame).map(({ index }) => index);
  if (!labelled) for (const index of bands) paintField(ctx, frame, index);

  ctx.save();
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  // Browsers space tiny fonts badly, so text is set at its size on the screen.
  ctx.scale(1 / viewport.scale, 1 / viewport.scale);
  if (labelled) for (const index of bands) paintLabels(ctx, frame, index);
  if (!geometry.down && !geometry.concealed) paintCaptions(ctx, frame);
  ctx.restore();
}

/**
 * @param {Frame} frame
 * @param {number} band
 * @returns {(id: number) => number} A dot's status, or ON_LADDER, or NOT_DRAWN.
 */
function looksIn({ model, geometry, state }, band) {
  const { searched } = model.scene.bands[band];
  const unseen = geometry.concealed ? NOT_DRAWN : searched ? UNSEEN : DONE;
  const { summarised } = model.scene;
  return (id) => {
    if (state.status[id] === UNSEEN) return unseen;
    return summarised && model.facts.has(id) ? ON_LADDER : state.status[id];
  };
}

/**
 * Ten thousand squares are too slow for a frame. So each run of like dots in a line is one
 * strip, and the gaps between dots are then ruled across all the strips at once.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {number} band
 */
function paintField(ctx, frame, band) {
  const { model, geometry, palette } = frame;
  const { dots } = model.scene.bands[band];
  const { down, layout } = geometry;
  const [pitch, perLine] = [layout.dotPitch, layout.fields[band][3]];
  const [along, across] = down ? [geometry.y, geometry.x] : [geometry.x, geometry.y];
  const colours = [palette.ghost, palette.queued, palette.dot, palette.ladder];
  const lookOf = looksIn(frame, band);
  /** @type {(u: number, v: number, length: number, depth: number) => void} */
  const strip = (u, v, length, depth) =>
    down ? ctx.fillRect(v, u, depth, length) : ctx.fillRect(u, v, length, depth);

  for (let first = 0, end = 1; first < dots.length; first = end++) {
    const look = lookOf(dots[first]);
    while (end < dots.length && end % perLine && lookOf(dots[end]) === look) end++;
    if (look === NOT_DRAWN) continue;
    // A word in the queue is thinner as well, so that colour is not the only sign.
    const depth = pitch * (look === QUEUED ? 0.5 : 1 - GAP);
    ctx.fillStyle = colours[look];
    strip(
      along[dots[first]] - pitch / 2,
      across[dots[first]] - depth / 2,
      (end - first) * pitch,
      depth,
    );
  }
  if (!dots.length) return;
  const [near, far] = [across[dots[dots.length - 1]] - pitch / 2, across[dots[0]] + pitch / 2];
  ctx.fillStyle = frame.bare ? palette.page : bandColour(frame, band);
  for (let i = 0; i <= Math.min(perLine, dots.length); i++) {
    strip(along[dots[0]] + (i - 0.5 - GAP / 2) * pitch, near, GAP * pitch, far - near);
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx In screen pixels.
 * @param {Frame} frame
 * @param {number} band
 */
function paintLabels(ctx, frame, band) {
  const { model, geometry, palette, viewport } = frame;
  const { left, top, width, height, scale } = viewport;
  const pitch = geometry.layout.dotPitch;
  const side = pitch * 0.94 * scale;
  const colours = [palette.ghost, palette["queued-soft"], palette.surface, palette["ladder-faint"]];
  const lookOf = looksIn(frame, band);
  ctx.font = `${dotFontSize(geometry.layout) * scale}px ${palette.mono}`;
  for (const id of model.scene.bands[band].dots) {
    const [x, y, look] = [geometry.x[id], geometry.y[id], lookOf(id)];
    const outside =
      x < left - pitch || x > left + width + pitch || y < top - pitch || y > top + height + pitch;
    if (outside || look === NOT_DRAWN) continue;
    ctx.fillStyle = colours[look];
    ctx.fillRect(x * scale - side / 2, y * scale - side / 2, side, side);
    ctx.fillStyle = look === UNSEEN ? palette.muted : palette.ink;
    ctx.fillText(model.scene.words[id], x * scale, y * scale, side);
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
function paintCaptions(ctx, frame) {
  const { model, geometry, palette, viewport } = frame;
  const { borders, dotPitch } = geometry.layout;
  ctx.font = `12px ${palette.sans}`;
  ctx.fillStyle = palette.muted;
  for (const { index, breadth } of visibleBands(frame)) {
    const { dots, front } = model.scene.bands[index];
    const flagged = [frame.active, frame.looked, frame.chosen ?? -1].some(
      (id) => model.bandOf[id] === index && !geometry.pills.has(id),
    );
    if (!dots.length || !front.length || breadth < 60 || flagged) continue;
    const x = (borders[index] + borders[index + 1]) / 2;
    const y = geometry.y[dots[dots.length - 1]] - dotPitch / 2;
    ctx.fillText(`+${grouped(dots.length)} more`, x * viewport.scale, y * viewport.scale - 9);
  }
}

/**
 * Rings a dot and names it, in front of everything else.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {number} id
 * @param {string} colour
 * @param {1 | -1} side Whether the name goes below or above.
 */
export function flagDot(ctx, { model, geometry, palette, viewport }, id, colour, side) {
  if (id < 0 || geometry.pills.has(id)) return;
  const { scale } = viewport;
  const [left, top] = [geometry.x[id] - viewport.left, geometry.y[id] - viewport.top];
  if (left < 0 || left > viewport.width || top < 0 || top > viewport.height) return;
  const half = Math.max((geometry.layout.dotPitch * scale) / 2, 4);
  ctx.save();
  ctx.translate(geometry.x[id], geometry.y[id]);
  ctx.scale(1 / scale, 1 / scale);
  ctx.strokeStyle = ctx.fillStyle = colour;
  ctx.lineWidth = 2.5;
  ctx.strokeRect(-half, -half, 2 * half, 2 * half);
  if (dotFontSize(geometry.layout) * scale < SMALLEST_LABEL) {
    const word = model.scene.words[id];
    ctx.font = `700 14px ${palette.mono}`;
    const width = ctx.measureText(word).width + 14;
    const fitsBelow = (viewport.height - top) * scale > half + 28;
    const x = Math.min(0, (viewport.width - left) * scale - width / 2);
    const y = side < 0 ? -half - 14 : fitsBelow ? half + 14 : -half - 38;
    ctx.beginPath();
    ctx.roundRect(x - width / 2, y - 11, width, 22, 11);
    ctx.fill();
    ctx.fillStyle = palette.surface;
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    ctx.fillText(word, x, y + 1);
  }
  ctx.restore();
}
