/** The bands, one for each DIST. Their names stay at the screen's edge as the picture moves. */

import { counted, grouped } from "../format.js";
import { HEADER_HEIGHT, HEADER_WIDTH } from "./camera.js";

/** @import { Frame } from "./frame.js" */

/**
 * The bands in view, with their edges in screen pixels along the flow.
 * @param {Frame} frame
 */
export function visibleBands({ geometry, viewport }) {
  const { borders } = geometry.layout;
  const { left, top, width, height, scale } = viewport;
  const [first, extent] = geometry.down ? [top, height] : [left, width];
  const bands = [];
  for (let index = 0; index + 1 < borders.length && borders[index] < first + extent; index++) {
    if (borders[index + 1] <= first) continue;
    const begin = (borders[index] - first) * scale;
    bands.push({ index, begin, breadth: (borders[index + 1] - borders[index]) * scale });
  }
  return bands;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {() => void} paint Draws in screen pixels.
 */
function onScreen(ctx, { viewport }, paint) {
  ctx.save();
  ctx.translate(viewport.left, viewport.top);
  ctx.scale(1 / viewport.scale, 1 / viewport.scale);
  paint();
  ctx.restore();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 * @param {{index: number, begin: number, breadth: number}} band
 * @param {number} depth
 * @param {boolean} whole Whether this is the band itself, and not the cover behind its name.
 */
function fillBand(ctx, frame, { index, begin, breadth }, depth, whole) {
  const { model, palette, geometry, active } = frame;
  const gap = Math.min(3, breadth / 12);
  const isActive = active >= 0 && model.bandOf[active] === index;
  ctx.fillStyle = isActive ? palette["band-active"] : palette.band;
  ctx.beginPath();
  if (geometry.down)
    ctx.roundRect(0, begin + gap, depth, breadth - 2 * gap, whole ? 10 : [10, 0, 0, 10]);
  else ctx.roundRect(begin + gap, 0, breadth - 2 * gap, depth, whole ? 10 : [10, 10, 0, 0]);
  ctx.fill();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
export function paintBands(ctx, frame) {
  const { width, height, scale } = frame.viewport;
  const depth = (frame.geometry.down ? width : height) * scale;
  const bands = visibleBands(frame).filter(({ breadth }) => breadth > 2);
  onScreen(ctx, frame, () => {
    for (const band of bands) fillBand(ctx, frame, band, depth, true);
  });
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
export function paintBandNames(ctx, frame) {
  const { model, geometry, palette, viewport, state } = frame;
  const found = new Int32Array(model.scene.bands.length);
  state.dist.forEach((dist, id) => {
    if (dist >= 0) found[model.bandOf[id]]++;
  });
  const { down } = geometry;
  const screen = (down ? viewport.height : viewport.width) * viewport.scale;
  const bands = visibleBands(frame);
  const every = Math.ceil((down ? 16 : 34) / Math.min(...bands.slice(0, 50).map((b) => b.breadth)));
  onScreen(ctx, frame, () => {
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    ctx.fillStyle = palette.page;
    ctx.fillRect(0, 0, down ? HEADER_WIDTH : screen, down ? screen : HEADER_HEIGHT);
    for (const band of bands) {
      if (band.breadth > 2) fillBand(ctx, frame, band, down ? HEADER_WIDTH : HEADER_HEIGHT, false);
    }
    for (const { index, begin, breadth } of bands.filter((band) => band.index % every === 0)) {
      const { label, size } = model.scene.bands[index];
      const [from, to] = [Math.max(begin, 0), Math.min(begin + breadth, screen)];
      const needed = down ? 30 : 46;
      const roomy = breadth >= needed;
      if (roomy && to - from < needed) continue;
      const [x, y] = down ? [HEADER_WIDTH / 2 + 1, (from + to) / 2] : [(from + to) / 2, 25];
      const widest = down ? HEADER_WIDTH - 6 : Math.max(breadth - 10, 30);
      const large = !down && breadth > 130;
      ctx.fillStyle = palette.ink;
      ctx.font = `700 ${down ? 12 : large ? 16 : breadth < 66 ? 12 : 14}px ${palette.sans}`;
      const name = roomy ? label : label.replace(/^\D+/, "");
      if ((down || breadth < 100) && !size && name.includes(" ")) {
        for (const [i, part] of name.split(" ").entries()) ctx.fillText(part, x, y - 7 + 14 * i);
      } else ctx.fillText(name, x, roomy && size ? y - 8 : y, widest);
      if (!roomy || !size) continue;
      const complete = state.finished || found[index] === size;
      const partial = `${grouped(found[index])}${down || breadth < 90 ? "/" : " of "}${grouped(size)}`;
      ctx.fillStyle = palette.muted;
      ctx.font = `${down ? 11 : 13}px ${palette.sans}`;
      const whole = !down && breadth < 72 ? grouped(size) : counted(size, "word");
      ctx.fillText(complete ? whole : partial, x, y + (down ? 7 : 10), widest);
    }
  });
}

/**
 * Counts, at the edge of each band, its words that lie beyond the screen.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Frame} frame
 */
export function paintOverflow(ctx, frame) {
  const { model, geometry, palette, viewport } = frame;
  const { down } = geometry;
  const [across, first] = down ? [geometry.x, viewport.left] : [geometry.y, viewport.top];
  const near = down ? HEADER_WIDTH : HEADER_HEIGHT;
  const far = (down ? viewport.width : viewport.height) * viewport.scale;
  onScreen(ctx, frame, () => {
    Object.assign(ctx, {
      font: `600 12px ${palette.sans}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const { index, begin, breadth } of visibleBands(frame).filter(
      (band) => band.breadth > 30,
    )) {
      const { front, others, dots } = model.scene.bands[index];
      const places = [front, others, dots]
        .flat()
        .map((id) => (across[id] - first) * viewport.scale);
      const before = places.filter((place) => place < near).length;
      const after = places.filter((place) => place > far).length;
      const inset = down ? 22 : 11;
      for (const [count, arrow, place] of [
        [before, +down, near + inset],
        [after, 2 + +down, far - inset],
      ]) {
        if (!count) continue;
        const text = `${"↑←↓→"[arrow]} ${grouped(count)}`;
        const [x, y] = down ? [place, begin + breadth / 2] : [begin + breadth / 2, place];
        const width = ctx.measureText(text).width + 10;
        ctx.fillStyle = palette.muted;
        ctx.beginPath();
        ctx.roundRect(x - width / 2, y - 9, width, 18, 9);
        ctx.fill();
        ctx.fillStyle = palette.surface;
        ctx.fillText(text, x, y + 1);
      }
    }
  });
}
