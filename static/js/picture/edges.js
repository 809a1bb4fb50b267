/** Edges, each along its route and in the style of its role. */

import { palette } from "./palette.js";
import { traceRoute } from "./routes.js";

/** @import { Point, Styles } from "../playback/types.js" */

const CROWD = 80;

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Styles} styles
 * @param {{role: string, route: Point[]}[]} lines
 * @param {number} [scale] Screen pixels to a unit. From afar a line must not thin away to nothing.
 */
export function paintEdges(ctx, styles, lines, scale = 1) {
  ctx.save();
  const alpha = ctx.globalAlpha;
  for (const [role, { colour, width, dashed }] of Object.entries(styles.edges)) {
    const alike = lines.filter((line) => line.role === role);
    ctx.strokeStyle = palette[colour];
    ctx.lineWidth = Math.max(width, (0.4 * width) / scale);
    ctx.globalAlpha = alpha * (alike.length > CROWD && width < 2 ? 0.6 : 1);
    ctx.setLineDash(dashed ? [4, 4] : []);
    for (const { route } of alike) {
      ctx.beginPath();
      traceRoute(ctx, route);
      ctx.stroke();
    }
  }
  ctx.restore();
}
