/** The words of a large search that are not pills: dots, which gain labels as they grow. */

import { grouped } from "../format.js";
import { DONE, QUEUED, UNSEEN } from "../replay.js";
import { visibleBands } from "./bands.js";
import { FONT_SIZE } from "./geometry.js";

/** @import { Layout } from "../types.js" */
/** @import { Frame } from "./frame.js" */

const SMALLEST_LABEL = 8;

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
  const { model, geometry, palette, viewport, state } = frame;
  const { x, y, layout } = geometry;
  if (!layout.fields.length) return;
  const fontSize = dotFontSize(layout);
  const labelled = fontSize * viewport.scale >= SMALLEST_LABEL;
  const side = layout.dotPitch * (labelled ? 0.94 : 0.74);
  const [left, top] = [viewport.left - side, viewport.top - side];
  const [right, bottom] = [left + viewport.width + 2 * side, top + viewport.height + 2 * side];
  const colours = labelled
    ? [palette.ghost, palette["queued-soft"], palette.surface, palette["ladder-faint"]]
    : [palette.ghost, palette.queued, palette.dot, palette.ladder];

  const shown = [];
  let colour = -1;
  for (const { index } of visibleBands(frame)) {
    const { dots, searched } = model.scene.bands[index];
    for (const id of dots) {
      if (x[id] < left || x[id] > right || y[id] < top || y[id] > bottom) continue;
      const status = state.status[id];
      if (status === UNSEEN && layout.tray.length) continue;
      const onLadder = status !== UNSEEN && model.facts.has(id);
      const wanted = onLadder ? 3 : searched ? status : DONE;
      if (wanted !== colour) ctx.fillStyle = colours[wanted];
      colour = wanted;
      // A word in the queue is smaller as well, so that colour is not the only sign.
      const size = status === QUEUED && !labelled ? side * 0.8 : side;
      ctx.fillRect(x[id] - size / 2, y[id] - size / 2, size, size);
      if (labelled) shown.push(id);
    }
  }

  ctx.save();
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  // Browsers space tiny fonts badly, so text is set at its size on the screen.
  const { scale } = viewport;
  ctx.scale(1 / scale, 1 / scale);
  ctx.font = `${fontSize * scale}px ${palette.mono}`;
  for (const id of shown) {
    ctx.fillStyle = state.status[id] === UNSEEN ? palette.muted : palette.ink;
    ctx.fillText(model.scene.words[id], x[id] * scale, y[id] * scale, side * scale);
  }
  if (!geometry.down && !layout.tray.length) paintCaptions(ctx, frame);
  ctx.restore();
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
