/** Edges. vis-network draws those of the DAG in the styles chosen here; the rest lie behind. */

import { PILL_HEIGHT } from "./geometry.js";

/** @import { LadderEdge } from "../playback/types.js" */
/** @import { Frame } from "./frame.js" */

export const ROUNDNESS = 0.6;

/**
 * @param {Frame} frame
 * @param {number} a
 * @param {number} b
 */
function isKnown({ state, links, complete }, a, b) {
  return complete || links.lookedAt(a, b) <= state.step;
}

/**
 * @param {Frame} frame
 * @param {LadderEdge} edge
 * @returns {{color: string, width: number}}
 */
export function ladderEdgeStyle(frame, { from, to }) {
  const { palette, before, through, active, looked } = frame;
  const underLook = (from === active && to === looked) || (to === active && from === looked);
  if (underLook || before.get(to) === from) return { color: palette.chosen, width: 5 };
  if (!isKnown(frame, from, to)) return { color: palette.ghost, width: 1.5 };
  if (!through) return { color: palette.ladder, width: 2.2 };
  if (through.has(from) && through.has(to)) return { color: palette.ladder, width: 3 };
  return { color: palette["ladder-faint"], width: 1.5 };
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {number} a
 * @param {number} b
 */
function trace(ctx, { geometry, model }, a, b) {
  const { down, layout, pills } = geometry;
  const [along, across] = down ? [geometry.y, geometry.x] : [geometry.x, geometry.y];
  /** @type {(u: number, v: number) => [number, number]} */
  const at = (u, v) => (down ? [v, u] : [u, v]);
  const [u, v, endU, endV] = [along[a], across[a], along[b], across[b]];
  const [halfAlong, halfAcross] = at(layout.pillWidth / 2, PILL_HEIGHT / 2);
  const sameBand = model.bandOf[a] === model.bandOf[b];
  if (!(pills.has(a) && pills.has(b))) {
    ctx.moveTo(...at(u, v));
    ctx.lineTo(...at(endU, endV));
  } else if (u === endU) {
    // Bow out past the pills between, or the edge would seem to stop at each of them.
    const rim = u + halfAlong - 6;
    const bow = rim + Math.min(18 + Math.abs(endV - v) / 9, 38);
    ctx.moveTo(...at(rim, v));
    ctx.bezierCurveTo(...at(bow, v), ...at(bow, endV), ...at(rim, endV));
  } else if (sameBand && v === endV && Math.abs(endU - u) > 2 * halfAlong + 50) {
    const bow = v + 2.6 * halfAcross;
    ctx.moveTo(...at(u, v));
    ctx.quadraticCurveTo(...at((u + endU) / 2, bow), ...at(endU, endV));
  } else {
    const rim = sameBand ? 0 : Math.sign(endU - u) * (halfAlong - 4);
    const middle = (u + endU) / 2;
    ctx.moveTo(...at(u + rim, v));
    ctx.bezierCurveTo(...at(middle, v), ...at(middle, endV), ...at(endU - rim, endV));
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
export function paintSideEdges(ctx, frame) {
  const { model, palette, before, links, active, looked, viewport } = frame;
  const { sideEdges } = model.scene;
  /** @type {(edges: number[][], colour: string, width: number, dash?: number[]) => void} */
  const stroke = (edges, colour, width, dash = []) => {
    Object.assign(ctx, { strokeStyle: colour, lineWidth: width });
    ctx.setLineDash(dash);
    for (const [a, b] of edges) {
      ctx.beginPath();
      trace(ctx, frame, a, b);
      ctx.stroke();
    }
  };

  ctx.save();
  ctx.globalAlpha = sideEdges.length > 80 ? 0.55 : 1;
  // Beside a tray, even the ghost of an edge would give an answer away.
  for (const known of frame.geometry.concealed ? [true] : [false, true]) {
    const colour = known ? palette.faint : palette.ghost;
    const edges = sideEdges.filter(([a, b]) => isKnown(frame, a, b) === known);
    const forward = edges.filter(([a, b]) => model.bandOf[a] !== model.bandOf[b]);
    const level = edges.filter(([a, b]) => model.bandOf[a] === model.bandOf[b]);
    stroke(forward, colour, 1.3);
    stroke(level, colour, 1.5, frame.bare ? [] : [4, 4]);
  }
  ctx.globalAlpha = 1;

  if (viewport.scale < 0.3) {
    // From afar, vis-network's lines thin away to nothing.
    const steps = model.scene.network.edges.map(({ from, to }) => [from, to]);
    stroke(
      steps.filter(([a, b]) => isKnown(frame, a, b)),
      palette.ladder,
      1 / viewport.scale,
    );
    stroke(
      [...before].filter(([, b]) => b >= 0),
      palette.chosen,
      2 / viewport.scale,
    );
  }

  const around = frame.bare ? sideEdges.filter((edge) => edge.includes(frame.chosen ?? -1)) : [];
  const lit = [...before, ...around, [active, looked]].filter(([a, b]) => {
    const inNetwork = links.parents.get(a)?.includes(b) || links.parents.get(b)?.includes(a);
    return a >= 0 && b >= 0 && !inNetwork;
  });
  // Hundreds of thick steps, as DFS takes, would be one blot.
  const crowded = lit.length > 40;
  ctx.globalAlpha = crowded ? 0.3 : 1;
  stroke(lit, palette.chosen, Math.min(4, (crowded ? 0.7 : 3) / viewport.scale));
  ctx.restore();
}
