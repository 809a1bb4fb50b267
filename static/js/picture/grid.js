/** A maze as its grid. `webviz/export/svg_grid.py` draws the same for a saved picture. */

import { columnName, middleOf, RIM } from "./cells.js";
import { palette } from "./palette.js";
import { roundedBox } from "./rounded.js";

/** @import { GridLayout, Point } from "../playback/types.js" */
/** @import { Viewport } from "./camera.js" */

/**
 * @typedef {object} Cell
 * @property {string} role
 * @property {string} [fill] A colour in place of the role's.
 * @property {[text: string, colour: string] | null} [ways]
 * @property {[text: string, colour: string] | null} [dist]
 * @property {string} [ring]
 * @property {string} [tag] Such as START. With no number, it stands in the middle.
 */

/** In cells of fewer pixels, nothing can be read. */
export const TEXT_FROM = 17;
const SMALL_TEXT_FROM = 34;

/** @type {WeakMap<string[], Path2D>} */
const walls = new WeakMap();

/** @param {GridLayout} grid */
function wallsOf({ rows, cell }) {
  const path = walls.get(rows) ?? new Path2D();
  for (const [i, row] of walls.has(rows) ? [] : rows.entries()) {
    for (const { index, 0: run } of row.matchAll(/#+/g))
      path.rect(cell * (RIM + index), cell * (RIM + i), cell * run.length, cell);
  }
  walls.set(rows, path);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} ctx In the picture's units.
 * @param {GridLayout} grid
 * @param {Viewport} viewport
 * @param {(paint: (x: number, y: number, look: () => Cell | null) => void) => void} eachCell
 */
export function paintMaze(ctx, grid, { left, top, width, height, scale }, eachCell) {
  const { rows, cell } = grid;
  const [corner, pixels] = [cell * RIM, cell * scale];
  const size = /** @type {const} */ ([cell * rows[0].length, cell * rows.length]);
  ctx.save();
  Object.assign(ctx, { textAlign: "center", textBaseline: "middle", fillStyle: palette.surface });
  ctx.fillRect(corner, corner, ...size);
  if (pixels > TEXT_FROM / 2) paintRules(ctx, grid, pixels >= TEXT_FROM);
  Object.assign(ctx, {
    fillStyle: palette.wall,
    strokeStyle: palette.wall,
    lineWidth: 1.5 / scale,
  });
  ctx.fill(wallsOf(grid));
  ctx.strokeRect(corner, corner, ...size);
  /** @type {Parameters<typeof eachCell>[0]} */
  function paint(x, y, look) {
    const inView =
      x > left - cell && x < left + width + cell && y > top - cell && y < top + height + cell;
    const shown = inView && look();
    if (shown) paintCell(ctx, grid, shown, [x, y], pixels);
  }
  eachCell(paint);
  for (const name of grid.banned) paint(...middleOf(grid, name), () => ({ role: "banned" }));
  ctx.restore();
}

/** @type {(ctx: CanvasRenderingContext2D, grid: GridLayout, named: boolean) => void} */
function paintRules(ctx, { rows, cell }, named) {
  const [first, right, bottom] = [0, rows[0].length, rows.length].map((i) => cell * (RIM + i));
  Object.assign(ctx, { strokeStyle: palette.line, lineWidth: 1, fillStyle: palette.muted });
  ctx.font = `600 ${0.36 * cell}px ${palette.sans}`;
  ctx.beginPath();
  for (let i = 0; i < Math.max(rows.length, rows[0].length); i++) {
    const [edge, middle] = [first + cell * i, first + cell * (i + 0.5)];
    if (i < rows.length) ctx.rect(first, edge, right - first, 0);
    if (i < rows[0].length) ctx.rect(edge, first, 0, bottom - first);
    if (named && i < rows.length) ctx.fillText(String(i + 1), first / 2, middle, first - 4);
    if (named && i < rows[0].length) ctx.fillText(columnName(i), middle, first / 2);
  }
  ctx.stroke();
}

/** @type {(ctx: CanvasRenderingContext2D, grid: GridLayout, look: Cell, middle: Point, pixels: number) => void} */
function paintCell(
  ctx,
  { styles, cell },
  { role, fill, ways, dist, ring, tag = "" },
  [x, y],
  pixels,
) {
  const [style, half] = [styles.cells[role], cell / 2 - 2.5];
  if (pixels < TEXT_FROM) {
    ctx.fillStyle = palette[fill ?? (ring || (style.width > 1 ? style.border : style.fill))];
    if (role !== "unseen" || ring) ctx.fillRect(x - cell / 2, y - cell / 2, cell, cell);
    return;
  }
  const isWrong = [ways?.[1], dist?.[1]].includes("danger");
  const { fill: ground, border, text } = isWrong ? styles.cells.banned : style;
  Object.assign(ctx, {
    fillStyle: palette[ground],
    strokeStyle: palette[fill ?? (ring || border)],
  });
  ctx.lineWidth = ring || fill ? 4 : style.width;
  ctx.beginPath();
  roundedBox(ctx, x - half, y - half, 2 * half, 2 * half, 5);
  ctx.fill();
  if (role !== "unseen" || ring) ctx.stroke();
  /** @type {(said: string, size: number, across: number, down: number, weight?: number) => void} */
  const write = (said, size, across, down, weight = 700) => {
    ctx.font = `${weight} ${size * cell}px ${palette.sans}`;
    if (said) ctx.fillText(said, x + across * cell, y + down * cell, 2 * half - 5);
  };
  const [large = ""] = role === "banned" ? ["×"] : (ways ?? dist ?? []);
  ctx.fillStyle = palette[text];
  if (!large) return write(tag, 0.34, 0, 0.02, role === "unseen" && !ring ? 400 : 700);
  const isRoomy = pixels >= SMALL_TEXT_FROM;
  write(large, !isRoomy ? 0.56 : large.length > 2 ? 0.38 : 0.44, 0, isRoomy && !tag ? 0.06 : 0.02);
  if (isRoomy && ways && dist) write(dist[0], 0.25, dist[0].length * 0.075 - 0.39, -0.28, 400);
  if (isRoomy) write(tag, 0.22, 0, 0.32);
}
