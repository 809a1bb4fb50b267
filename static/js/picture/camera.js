/** Which part of the picture shows. vis-network does the dragging, wheeling and pinching. */

/**
 * @typedef {object} Ground What the camera needs to know of a picture or a map.
 * @property {{size: number[]}} layout
 * @property {boolean} concealed
 * @property {boolean} down
 * @property {ArrayLike<number>} x
 * @property {ArrayLike<number>} y
 * @property {Set<number>} pills
 */

/** @typedef {{left: number, top: number, width: number, height: number, scale: number,
 *   textScale: number}} Viewport `textScale` is above 1 when the page's type is enlarged.
 */

// The room, in screen pixels, that the names of the bands take.
export const HEADER_HEIGHT = 46;
export const HEADER_WIDTH = 58;

const LARGEST_FIT = 1.6;
const SMALLEST_READABLE = 0.5;
const COMFORTABLE = 0.85;
const CROPPED = 0.6;
const SMALLEST_SHARE = 0.7;
const LARGEST_ZOOM = 10;

/**
 * @param {any} network
 * @param {HTMLElement} element
 * @param {boolean} [hasBands]
 */
export function createCamera(network, element, hasBands = true) {
  /** @type {Ground} */
  let geometry;

  const textScale = () =>
    Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const insets = () =>
    !hasBands
      ? [0, 0]
      : geometry.down
        ? [HEADER_WIDTH * textScale(), 0]
        : [0, HEADER_HEIGHT * textScale()];
  const room = () => [element.clientWidth - insets()[0], element.clientHeight - insets()[1]];
  const scales = () => room().map((side, axis) => Math.max(side, 1) / geometry.layout.size[axis]);
  const fitScale = () => Math.min(...scales(), LARGEST_FIT * textScale());

  /** @returns {Viewport} */
  function viewport() {
    const [scale, middle] = [network.getScale(), network.getViewPosition()];
    const [width, height] = [element.clientWidth / scale, element.clientHeight / scale];
    return {
      left: middle.x - width / 2,
      top: middle.y - height / 2,
      width,
      height,
      scale,
      textScale: textScale(),
    };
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
  // A tray must stay in view, and an overview would show the layers before their time.
  const isLong = () => fitScale() < SMALLEST_READABLE && !geometry.concealed;

  /** The whole picture if it is readable so, and otherwise the whole depth of its bands. */
  function openingScale() {
    if (!isLong()) return fitScale();
    const across = scales()[geometry.down ? 0 : 1];
    return across < SMALLEST_READABLE * 0.88 ? CROPPED : Math.min(across, COMFORTABLE);
  }

  return {
    viewport,
    fit,
    isLong,
    opensCropped: () => openingScale() > fitScale(),
    /** @param {Ground} next */
    use(next) {
      geometry = next;
    },
    open() {
      centre([geometry.x[0], geometry.y[0]], openingScale());
    },
    /** After a drag or a pinch: never leave the user with an empty screen. */
    keepInSight() {
      const scale = Math.max(network.getScale(), fitScale() * SMALLEST_SHARE);
      const [x, y] = middle().map(
        (value, axis) =>
          Math.max(0, Math.min(geometry.layout.size[axis], value)) - insets()[axis] / scale / 2,
      );
      network.moveTo({ position: { x, y }, scale });
    },
    isWhole: () => network.getScale() <= fitScale() * 1.01,
    /** @param {number} factor */
    zoom(factor) {
      const scale = Math.min(network.getScale() * factor, LARGEST_ZOOM);
      centre(middle(), Math.max(scale, fitScale() * SMALLEST_SHARE));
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
     * Brings a word into view if it is outside.
     * @param {number} id
     */
    follow(id) {
      const [point, here] = [[geometry.x[id], geometry.y[id]], middle()];
      // Chasing a dot across its band would lose sight of the ladders.
      const across = geometry.down ? 0 : 1;
      if (!geometry.pills.has(id)) point[across] = here[across];
      const outside = here.some(
        (value, axis) => Math.abs(point[axis] - value) * network.getScale() > room()[axis] / 2 - 40,
      );
      if (outside) centre(point);
    },
    /**
     * @param {number} id
     * @param {number} [scale] By default, one that suits a pill.
     */
    goTo(id, scale = openingScale()) {
      centre([geometry.x[id], geometry.y[id]], Math.min(scale, LARGEST_ZOOM));
    },
  };
}
