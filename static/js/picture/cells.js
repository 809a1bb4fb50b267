/** Where the cells of a maze stand, and what they are called. */

/** @import { GridLayout, Point } from "../playback/types.js" */

/** The names of the rows and the columns take this much of a cell. */
export const RIM = 0.6;

/** @type {(column: number) => string} */
export const columnName = (column) =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/**
 * The middle of a cell. NaN for a name that is no cell's.
 * @type {(grid: GridLayout, name: string) => Point}
 */
export function middleOf({ cell }, name) {
  const [, letters = "", row] = name.match(/^([A-Z]+)(\d+)$/) ?? [];
  const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return [cell * (RIM + (column || Number.NaN) - 0.5), cell * (RIM + Number(row) - 0.5)];
}

/**
 * The name of the cell under a point, banned or not, or "" if there is none.
 * @type {(grid: GridLayout, point: {x: number, y: number}) => string}
 */
export function cellAt({ cell, rows }, { x, y }) {
  const [column, row] = [x, y].map((along) => Math.floor(along / cell - RIM));
  return rows[row]?.[column] === "." ? `${columnName(column)}${row + 1}` : "";
}
