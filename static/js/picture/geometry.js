/** Where each word of a scene stands, for one direction of flow. */

/** @import { Model } from "../playback/model.js" */
/** @import { State } from "../playback/replay.js" */
/** @import { Layout } from "../playback/types.js" */

export const PILL_HEIGHT = 36;
export const FONT_SIZE = 20;

/**
 * @typedef {object} Geometry
 * @property {Layout} layout
 * @property {boolean} down Whether the layers run top to bottom.
 * @property {boolean} concealed
 * @property {Float64Array} x
 * @property {Float64Array} y
 * @property {Set<number>} pills
 */

/**
 * @param {Model} model
 * @param {boolean} down
 * @returns {Geometry}
 */
export function geometryOf({ scene, pills }, down) {
  const layout = down ? scene.layouts.down : scene.layouts.right;
  const x = new Float64Array(scene.words.length);
  const y = new Float64Array(scene.words.length);
  for (const [id, ...place] of layout.pills) [x[id], y[id]] = place;
  layout.fields.forEach(([origin, step, line, perLine], band) => {
    scene.bands[band].dots.forEach((id, i) => {
      const [lines, steps] = [Math.floor(i / perLine), i % perLine];
      x[id] = origin[0] + steps * step[0] + lines * line[0];
      y[id] = origin[1] + steps * step[1] + lines * line[1];
    });
  });
  return { layout, down, concealed: scene.concealed, x, y, pills: new Set(pills) };
}

/**
 * The word under a point, or -1.
 * @param {Geometry} geometry
 * @param {{x: number, y: number}} point
 * @param {number} slack How far off a pointer may be.
 * @param {State} state
 */
export function wordAt({ layout, concealed, x, y, pills }, point, slack, state) {
  let [nearest, least] = [-1, slack];
  for (let id = 0; id < x.length; id++) {
    if (concealed && !pills.has(id) && state.dist[id] < 0) continue;
    const [width, height] = pills.has(id) ? [layout.pillWidth, PILL_HEIGHT] : [0, 0];
    const margin = width ? 0 : layout.dotPitch / 2;
    const outside = Math.max(
      Math.abs(point.x - x[id]) - width / 2,
      Math.abs(point.y - y[id]) - height / 2,
    );
    if (outside - margin < least) [nearest, least] = [id, outside - margin];
  }
  return nearest;
}

/**
 * Puts each pill that has a place in the tray there, or in its band once it is discovered.
 * @param {Geometry} geometry
 * @param {State} state
 * @returns {number[]} The pills that moved.
 */
export function placeWaiting({ layout, concealed, x, y }, state) {
  if (!concealed) return [];
  const places = new Map(layout.pills.map(([id, ...place]) => [id, place]));
  for (const [id, ...place] of layout.tray) if (state.dist[id] < 0) places.set(id, place);
  const moved = [...places].filter(([id, place]) => x[id] !== place[0] || y[id] !== place[1]);
  for (const [id, place] of moved) [x[id], y[id]] = place;
  return moved.map(([id]) => id);
}
