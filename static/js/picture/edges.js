/** Edges, each along its route and in the style of its role. */

import { PILL_HEIGHT } from "./geometry.js";
import { palette } from "./palette.js";
import { alongRoute, traceRoute } from "./routes.js";

/** @import { Point, Styles } from "../playback/types.js" */

/**
 * @typedef {{role: string, route: Point[], arrows?: string, against?: string}} Line Of two
 *   arrowheads, the one `against` its role is drawn plain.
 * @typedef {{pillWidth: number, share: number}} Heads They stand `share` of the way along what
 *   shows between two pills. `webviz/picture/arrowheads.py` says why.
 */

const CROWD = 80;
const [HEAD_LENGTH, HEAD_HALF_WIDTH] = [13, 5.5];
export const AT_THE_END = 1;
export const ON_THE_WAY = 0.72;

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Styles} styles
 * @param {Line[]} lines
 * @param {number} [scale] Screen pixels to a unit. From afar a line must not thin away to nothing.
 * @param {Heads} [heads]
 */
export function paintEdges(ctx, styles, lines, scale = 1, heads = undefined) {
  ctx.save();
  const alpha = ctx.globalAlpha;
  for (const [role, { colour, width, dashed }] of Object.entries(styles.edges)) {
    const alike = lines.filter((line) => line.role === role);
    ctx.strokeStyle = ctx.fillStyle = palette[colour];
    ctx.lineWidth = Math.max(width, (0.4 * width) / scale);
    ctx.globalAlpha = alpha * (alike.length > CROWD && width < 2 ? 0.6 : 1);
    ctx.setLineDash(dashed ? [4, 4] : []);
    for (const { route } of alike) {
      ctx.beginPath();
      traceRoute(ctx, route);
      ctx.stroke();
    }
    ctx.setLineDash([]);
    ctx.lineWidth /= 2;
    for (const [isAgainst, corners] of heads
      ? alike.flatMap((line) => arrowheads(line, heads))
      : []) {
      ctx.strokeStyle = ctx.fillStyle = palette[isAgainst ? styles.edges.side.colour : colour];
      ctx.beginPath();
      for (const corner of corners) ctx.lineTo(...corner);
      ctx.closePath();
      ctx.fill();
      ctx.stroke();
    }
  }
  ctx.restore();
}

/** @type {(line: Line, heads: Heads) => [against: boolean, corners: Point[]][]} */
function arrowheads({ route, arrows, against }, { pillWidth, share }) {
  if (!arrows) return [];
  const ends = [route[0], route[route.length - 1]];
  /** @type {(beyond: number, down: number) => boolean} By a pill, or by one of its badges. */
  const isCovered = (beyond, down) =>
    (beyond <= 1 && Math.abs(down) <= PILL_HEIGHT / 2 + 1) ||
    (Math.abs(beyond + 4) < 13 && Math.abs(down + PILL_HEIGHT / 2 + 2) < 12);
  const shows = (/** @type {Point} */ [x, y]) =>
    !ends.some(([u, v]) => isCovered(Math.abs(x - u) - pillWidth / 2, y - v));
  const curve = alongRoute(route, 200).filter(shows);
  return Object.entries({ to: curve, from: [...curve].reverse() }).flatMap(([way, along]) => {
    if (!arrows.includes(way) || along.length < 2) return [];
    const gone = [0];
    for (const [i, [x, y]] of along.slice(1).entries())
      gone.push(gone[i] + Math.hypot(x - along[i][0], y - along[i][1]));
    const at = (/** @type {number} */ length) => gone.findIndex((each) => each >= length);
    const whole = gone[gone.length - 1];
    const least = arrows.length > way.length ? whole / 2 + HEAD_LENGTH + 2 : 0;
    const tip = Math.max(at(Math.min(Math.max(share * whole, least), whole)), 1);
    const size = least ? Math.min(1, (0.42 * whole) / HEAD_LENGTH) : 1;
    const [[x, y], [u, v]] = [along[tip], along[Math.min(at(gone[tip] - HEAD_LENGTH), tip - 1)]];
    const [dx, dy] = [x - u, y - v].map((part) => part / (Math.hypot(x - u, y - v) || 1));
    /** @type {(back: number, aside: number) => Point} */
    const corner = (back, aside) => [
      x - size * (back * dx + aside * dy),
      y - size * (back * dy - aside * dx),
    ];
    const base = [HEAD_HALF_WIDTH, -HEAD_HALF_WIDTH].map((aside) => corner(HEAD_LENGTH, aside));
    return [[way === against, [corner(0, 0), ...base]]];
  });
}
