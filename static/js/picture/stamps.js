/**
 * Round dots by the ten thousand. The canvas takes too long over so many, so small ones are
 * written straight into pixels.
 */

import { palette } from "./palette.js";

/** @import { Box } from "./regions.js" */
/** @typedef {{colour: string, radius: number}} Stamp The radius is in screen pixels. */

const LARGEST_STAMP = 7;

// Drawing a sheet copies all of it, so a small patch has a sheet of its own.
const PATCH = 96;
const [patch, whole] = [0, 0].map(() =>
  Object.assign(document.createElement("canvas"), { width: PATCH, height: PATCH }),
);
let memory = new Uint32Array();

/**
 * A dot's pixels, as offsets from its middle and as values.
 * @param {Stamp} stamp
 * @param {number} density
 * @param {number} stride
 */
function pixelsOf({ colour, radius }, density, stride) {
  const rgb = Number.parseInt(palette[colour].slice(1), 16);
  const bgr = (rgb >> 16) | (rgb & 0xff00) | ((rgb & 0xff) << 16);
  const size = Math.max(radius * density, 0.6);
  const offsets = [];
  const values = [];
  const reach = Math.ceil(size);
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const cover = Math.min(1, size + 0.5 - Math.hypot(row, column));
      if (cover < 0.1) continue;
      offsets.push(row * stride + column);
      values.push((Math.round(255 * cover) << 24) | bgr);
    }
  }
  return { offsets: Int32Array.from(offsets), values: Uint32Array.from(values) };
}

/**
 * @param {CanvasRenderingContext2D} ctx In screen pixels.
 * @param {Stamp[]} stamps
 * @param {ArrayLike<number>} u
 * @param {ArrayLike<number>} v
 * @param {(dot: number) => number} stampOf Gives -1 for a dot that is not drawn.
 * @param {Box} [within] The part of the canvas to paint.
 */
export function paintStamps(ctx, stamps, u, v, stampOf, within) {
  const density = ctx.getTransform().a;
  const { left, top, right, bottom } = within ?? {
    left: 0,
    top: 0,
    right: ctx.canvas.width / density,
    bottom: ctx.canvas.height / density,
  };
  const reach = Math.max(...stamps.map(({ radius }) => radius)) + 1;
  const dots = [];
  for (let dot = 0; dot < u.length; dot++) {
    if (
      u[dot] > left - reach &&
      u[dot] < right + reach &&
      v[dot] > top - reach &&
      v[dot] < bottom + reach
    )
      dots.push(dot);
  }
  if ((reach - 1) * density < LARGEST_STAMP - 0.5)
    return stampPixels(ctx, stamps, dots, u, v, stampOf);
  for (const dot of dots) {
    const stamp = stamps[stampOf(dot)];
    if (!stamp) continue;
    ctx.fillStyle = palette[stamp.colour];
    ctx.beginPath();
    ctx.arc(u[dot], v[dot], stamp.radius, 0, 2 * Math.PI);
    ctx.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Stamp[]} stamps
 * @param {number[]} dots
 * @param {ArrayLike<number>} u
 * @param {ArrayLike<number>} v
 * @param {(dot: number) => number} stampOf
 */
function stampPixels(ctx, stamps, dots, u, v, stampOf) {
  if (!dots.length) return;
  const density = ctx.getTransform().a;
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const dot of dots) {
    left = Math.min(left, u[dot]);
    right = Math.max(right, u[dot]);
    top = Math.min(top, v[dot]);
    bottom = Math.max(bottom, v[dot]);
  }
  const [x, y] = [left, top].map((edge) => Math.round(edge * density) - LARGEST_STAMP);
  const [width, height] = [right - left, bottom - top].map(
    (side) => Math.ceil(side * density) + 2 * LARGEST_STAMP + 2,
  );
  if (memory.length < width * height) memory = new Uint32Array(width * height);
  const pixels = memory.fill(0, 0, width * height);
  const shapes = stamps.map((stamp) => pixelsOf(stamp, density, width));
  for (const dot of dots) {
    const shape = shapes[stampOf(dot)];
    if (!shape) continue;
    const { offsets, values } = shape;
    const middle = (Math.round(v[dot] * density) - y) * width + Math.round(u[dot] * density) - x;
    for (let i = 0; i < offsets.length; i++) {
      // Opacity is the highest byte, so where two dots meet the more opaque wins.
      if (values[i] > pixels[middle + offsets[i]]) pixels[middle + offsets[i]] = values[i];
    }
  }
  const sheet = Math.max(width, height) <= PATCH ? patch : whole;
  if (sheet.width < width || sheet.height < height)
    [sheet.width, sheet.height] = [Math.max(sheet.width, width), Math.max(sheet.height, height)];
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer, 0, 4 * width * height), width);
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  ctx.save();
  ctx.resetTransform();
  ctx.drawImage(sheet, 0, 0, width, height, x, y, width, height);
  ctx.restore();
}
