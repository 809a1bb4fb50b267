/** Which part of the picture shows. vis-network does the dragging, wheeling and pinching. */

/** @import { Geometry } from "./geometry.js" */

/** @typedef {{left: number, top: number, width: number, height: number, scale: number}} Viewport */

// The room, in screen pixels, that the names of the bands take.
export const HEADER_HEIGHT = 46;
export const HEADER_WIDTH = 58;

const LARGEST_FIT = 1.6;
const SMALLEST_READABLE = 0.5;
const COMFORTABLE = 0.85;
export const LARGEST_ZOOM = 10;

/**
 * @param {any} network
 * @param {HTMLElement} element
 */
export function createCamera(network, element) {
  /** @type {Geometry} */
  let geometry;

  const insets = () => (geometry.down ? [HEADER_WIDTH, 0] : [0, HEADER_HEIGHT]);
  const room = () => [element.clientWidth - insets()[0], element.clientHeight - insets()[1]];
  const scales = () => room().map((side, axis) => Math.max(side, 1) / geometry.layout.size[axis]);
  const fitScale = () => Math.min(...scales(), LARGEST_FIT);

  /** @returns {Viewport} */
  function viewport() {
    const [scale, middle] = [network.getScale(), network.getViewPosition()];
    const [width, height] = [element.clientWidth / scale, element.clientHeight / scale];
    return { left: middle.x - width / 2, top: middle.y - height / 2, width, height, scale };
  }

  /**
   * Centres a point, as far as that leaves no empty space beside the picture.
   * @param {number[]} point
   * @param {number} scale
   */
  function centre(point, scale = network.getScale()) {
    const [x, y] = point.map((value, axis) => {
      const [half, size] = [room()[axis] / scale / 2, geometry.layout.size[axis]];
      const inside = size <= 2 * half ? size / 2 : Math.max(half, Math.min(size - half, value));
      return inside - insets()[axis] / scale / 2;
    });
    network.moveTo({ position: { x, y }, scale });
  }

  function middle() {
    const [scale, { x, y }] = [network.getScale(), network.getViewPosition()];
    return [x + insets()[0] / scale / 2, y + insets()[1] / scale / 2];
  }

  const fit = () => centre([0, 0], fitScale());
  const isLong = () => fitScale() < SMALLEST_READABLE;

  return {
    viewport,
    fit,
    isLong,
    /** @param {Geometry} next */
    use(next) {
      geometry = next;
    },
    /** The whole picture if it is readable that way, and otherwise its beginning. */
    open() {
      if (!isLong()) return fit();
      const across = scales()[geometry.down ? 0 : 1];
      centre([geometry.x[0], geometry.y[0]], Math.max(0.55, Math.min(across, COMFORTABLE)));
    },
    /** @param {number} factor */
    zoom(factor) {
      const scale = Math.min(network.getScale() * factor, LARGEST_ZOOM);
      centre(middle(), Math.max(scale, fitScale() * 0.7));
    },
    /**
     * Moves by shares of the screen.
     * @param {number[]} shares
     */
    pan(shares) {
      const scale = network.getScale();
      centre(middle().map((value, axis) => value + (shares[axis] * room()[axis]) / scale));
    },
    /** @param {number} share How far along the flow, from 0 to 1. */
    slideTo(share) {
      const [point, axis] = [middle(), geometry.down ? 1 : 0];
      point[axis] = share * geometry.layout.size[axis];
      centre(point);
    },
    /**
     * Brings a word into view if it is outside, or too small to read.
     * @param {number} id
     */
    reveal(id, leastScale = 0) {
      const [point, scale] = [[geometry.x[id], geometry.y[id]], network.getScale()];
      const outside = middle().some((value, axis) => {
        const whole = geometry.layout.size[axis] * scale <= room()[axis] + 1;
        return Math.abs(point[axis] - value) * scale > room()[axis] / 2 - (whole ? 0 : 40);
      });
      if (outside || scale < leastScale) centre(point, Math.max(scale, leastScale));
    },
  };
}
