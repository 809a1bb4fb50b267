/** A word as a pill, with its WAYS in a badge and its changed letter underlined. */

import { isNeeded } from "../playback/model.js";
import { QUEUED, UNSEEN } from "../playback/replay.js";
import { short } from "../ui/format.js";
import { lettersOf } from "../ui/letters.js";
import { changedLetters } from "./frame.js";
import { FONT_SIZE, PILL_HEIGHT } from "./geometry.js";

/** @import { Frame } from "./frame.js" */

const RIGHT_TO_LEFT = /^[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;

/**
 * @param {Frame} frame
 * @param {number} id
 */
function styleOf({ model, palette, state, before, through, active, bare, geometry }, id) {
  const onLadder = model.facts.has(id);
  // With no DAG marked, no word is any less important than another.
  const plain = model.facts.size === 0;
  const isEnd = id === 0 || id === model.endId;
  const style = {
    fill: palette.surface,
    border: onLadder ? palette.ladder : palette.faint,
    text: onLadder || isEnd || plain ? palette.ink : palette.muted,
    mark: palette.ladder,
    badge: onLadder ? palette.ladder : palette.muted,
    width: onLadder ? 2.2 : 1.3,
    dashed: false,
  };
  if (state.status[id] === UNSEEN) {
    const border = isEnd ? palette.ink : before.has(id) ? palette.chosen : palette.faint;
    const awaited = model.scene.bands[model.bandOf[id]].searched && !geometry.concealed;
    const text = awaited && !isEnd ? palette.faint : palette.ink;
    return { ...style, fill: palette.band, border, text, width: isEnd ? 2 : 1.2, dashed: true };
  }
  if (id === active || (before.has(id) && !isEnd)) {
    const { chosen, ink } = palette;
    const width = id === active ? 4 : 2.4;
    return {
      ...style,
      fill: palette["chosen-soft"],
      border: chosen,
      text: ink,
      mark: chosen,
      width,
    };
  }
  if (isEnd) {
    const { ink, surface } = palette;
    return { ...style, fill: ink, border: ink, text: surface, mark: surface };
  }
  if (state.status[id] === QUEUED && !bare) {
    return { ...style, fill: palette["queued-soft"], border: palette.queued, text: palette.ink };
  }
  if (through && onLadder && !through.has(id)) {
    const { muted } = palette;
    return { ...style, border: palette["ladder-faint"], text: muted, mark: muted, badge: muted };
  }
  return style;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {number} id
 */
export function paintPill(ctx, frame, id) {
  const { model, geometry, palette, state, viewport } = frame;
  const style = styleOf(frame, id);
  const [halfWidth, halfHeight] = [geometry.layout.pillWidth / 2, PILL_HEIGHT / 2];
  // A word that waits in the queue has square corners, so that colour is not the only sign.
  const corner = state.status[id] === QUEUED && !state.finished ? 5 : halfHeight;
  const outline = (/** @type {number} */ grow) => {
    const [w, h] = [halfWidth + grow, halfHeight + grow];
    ctx.beginPath();
    ctx.roundRect(-w, -h, 2 * w, 2 * h, corner + grow);
  };

  ctx.translate(geometry.x[id], geometry.y[id]);
  if (id === frame.chosen || id === frame.looked) {
    ctx.strokeStyle = id === frame.looked ? palette.chosen : palette.ink;
    ctx.lineWidth = 2.5;
    outline(5.5);
    ctx.stroke();
  }
  Object.assign(ctx, { fillStyle: style.fill, strokeStyle: style.border, lineWidth: style.width });
  ctx.setLineDash(style.dashed ? [4, 4] : []);
  outline(0);
  ctx.fill();
  ctx.stroke();
  if (viewport.scale < 0.2) return;

  ctx.setLineDash([]);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  paintWord(ctx, frame, id, style);
  if (state.status[id] === UNSEEN) return;
  const value = frame.badge === "dist" ? String(state.dist[id]) : state.ways[id];
  if (frame.badge !== "none") paintBadge(ctx, frame, short(value), style.badge);
  if (frame.complete && isNeeded(model, id))
    paintDiamond(ctx, frame, 5 - halfWidth, 2 - halfHeight);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {number} id
 * @param {{text: string, mark: string}} style
 */
function paintWord(ctx, frame, id, style) {
  const { model, geometry, palette } = frame;
  const word = model.scene.words[id];
  const strong = model.facts.has(id) || model.facts.size === 0 || id === 0 || id === model.endId;
  ctx.save();
  ctx.font = `${strong ? 700 : 400} ${FONT_SIZE}px ${palette.mono}`;
  const width = ctx.measureText(word).width;
  ctx.scale(Math.min(1, (geometry.layout.pillWidth - 14) / width), 1);
  ctx.fillStyle = style.text;
  ctx.fillText(word, 0, 0.5);

  // The word is drawn whole, so that scripts which join their letters keep their shape.
  const letters = lettersOf(word);
  const direction = RIGHT_TO_LEFT.test(word) ? -1 : 1;
  const edge = (/** @type {number} */ place) =>
    direction * (ctx.measureText(letters.slice(0, place).join("")).width - width / 2);
  ctx.fillStyle = style.mark;
  for (const place of changedLetters(frame, id)) {
    const [from, to] = [edge(place), edge(place + 1)];
    ctx.fillRect(Math.min(from, to) + 1, 11, Math.abs(to - from) - 2, 2.6);
  }
  ctx.restore();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {string} text
 * @param {string} colour
 */
function paintBadge(ctx, { geometry, palette }, text, colour) {
  ctx.font = `700 16px ${palette.sans}`;
  const width = Math.max(23, ctx.measureText(text).width + 11);
  const [right, middle] = [geometry.layout.pillWidth / 2 + 10, -PILL_HEIGHT / 2 - 1];
  Object.assign(ctx, { fillStyle: colour, strokeStyle: palette.band, lineWidth: 1.5 });
  ctx.beginPath();
  ctx.roundRect(right - width, middle - 11.5, width, 23, 11.5);
  ctx.fill();
  ctx.stroke();
  ctx.fillStyle = palette.surface;
  ctx.fillText(text, right - width / 2, middle + 1);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {number} x
 * @param {number} y
 */
function paintDiamond(ctx, { palette }, x, y) {
  Object.assign(ctx, { fillStyle: palette.ink, strokeStyle: palette.band, lineWidth: 1.5 });
  ctx.translate(x, y);
  ctx.rotate(Math.PI / 4);
  ctx.fillRect(-5.5, -5.5, 11, 11);
  ctx.strokeRect(-5.5, -5.5, 11, 11);
}
