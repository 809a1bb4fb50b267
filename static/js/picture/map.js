/** The map of a whole list. Every word is painted by hand: thousands of nodes would crawl. */

import { counted } from "../ui/format.js";
import { createCanvas } from "./canvas.js";
import { paletteOf } from "./palette.js";

/**
 * @typedef {object} Atlas
 * @property {string[]} words
 * @property {number[]} x
 * @property {number[]} y
 * @property {number[]} size
 * @property {number[]} edges Pairs of ids, end to end.
 *
 * @typedef {{dist: number[], farthest: number, ring: number}} Focus
 *   Each word's steps from the chosen one, or -1; and the ring to stress, or -1.
 */

const MOST_EDGES_IN_MOTION = 2500;
const REST_MS = 140;
const LABEL_SIZE = 13;
const LABELS_FROM = 0.55;
const CLOSE_UP = 2.2;

/**
 * Near is warm and far is cool. The rings are also listed as text.
 * @param {number} dist
 * @param {number} farthest
 */
export function ringColour(dist, farthest) {
  const share = Math.min(1, (dist - 1) / Math.max(Math.min(farthest, 12) - 1, 1));
  return `hsl(${Math.round(400 - 200 * Math.max(share, 0))} 62% 52%)`;
}

/**
 * @param {HTMLElement} root
 * @param {(word: string) => void} onChoose
 * @param {(word: string) => Promise<string>} findElsewhere For a word that is not on this map.
 */
export function createMap(root, onChoose, findElsewhere) {
  const canvas = createCanvas(root, {
    hasBands: false,
    repaint: () => canvas.requestRedraw(),
    onResize: (movedByUser) => movedByUser || camera.fit(),
    onFind(word) {
      if (!atlas?.words.includes(word)) return findElsewhere(word);
      onChoose(word);
      goTo(word);
      return "";
    },
  });
  const { network, camera } = canvas;
  /** @type {Atlas | null} */
  let atlas = null;
  /** @type {Focus | null} */
  let focus = null;
  /** @type {number[]} The ids, best connected first: the order in which labels claim room. */
  let byDegree = [];
  let degrees = new Int32Array();
  let motion = 0;

  /** @param {string} word */
  function goTo(word) {
    const id = atlas?.words.indexOf(word) ?? -1;
    if (id >= 0) canvas.move(() => camera.goTo(id, Math.max(network.getScale(), CLOSE_UP)));
  }

  /** @param {{x: number, y: number}} pointer */
  function wordUnder(pointer) {
    const point = network.DOMtoCanvas(pointer);
    let [nearest, least] = [-1, 14 / network.getScale()];
    atlas?.x.forEach((x, id) => {
      const gap = Math.hypot(x - point.x, (atlas?.y[id] ?? 0) - point.y);
      if (gap < least) [nearest, least] = [id, gap];
    });
    return nearest;
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Atlas} atlas
   */
  function paint(ctx, { words, x, y, edges }) {
    const palette = paletteOf(root);
    const { left, top, width, height, scale } = camera.viewport();
    const [right, bottom] = [width * scale, height * scale];
    const u = Float32Array.from(x, (value) => (value - left) * scale);
    const v = Float32Array.from(y, (value) => (value - top) * scale);
    const inView = (/** @type {number} */ id) =>
      u[id] > 0 && u[id] < right && v[id] > 0 && v[id] < bottom;
    const dist = focus?.dist ?? [];
    const chosen = dist.indexOf(0);
    ctx.translate(left, top);
    ctx.scale(1 / scale, 1 / scale);

    /** @type {(keep: (a: number, b: number) => boolean, most?: number) => void} */
    const strokeEdges = (keep, most = Infinity) => {
      const kept = [];
      for (let i = 0; i < edges.length; i += 2) if (keep(edges[i], edges[i + 1])) kept.push(i);
      for (const i of kept.length > most ? [] : kept) {
        ctx.beginPath();
        ctx.moveTo(u[edges[i]], v[edges[i]]);
        ctx.lineTo(u[edges[i + 1]], v[edges[i + 1]]);
        ctx.stroke();
      }
    };
    // Close up, edges to words far off the screen would only be a haze.
    const shows = (/** @type {number} */ a, /** @type {number} */ b) => inView(a) && inView(b);
    Object.assign(ctx, {
      strokeStyle: palette.faint,
      lineWidth: 1,
      globalAlpha: edges.length < 2000 ? 0.6 : Math.min(0.3, 0.07 + 0.12 * scale),
    });
    strokeEdges(shows, motion ? MOST_EDGES_IN_MOTION : 60_000);
    Object.assign(ctx, { strokeStyle: palette.chosen, lineWidth: 2, globalAlpha: 1 });
    if (chosen >= 0) strokeEdges((a, b) => a === chosen || b === chosen);

    const visible = byDegree.filter(inView);
    const side = Math.max(2.2, Math.min(9, 11 * scale));
    const isDimmed = (/** @type {number} */ id) =>
      !!focus && (dist[id] < 0 || (focus.ring > 0 && dist[id] !== focus.ring));
    const colours = Array.from({ length: Math.min(focus?.farthest ?? 0, 12) + 1 }, (_, steps) =>
      ringColour(steps, focus?.farthest ?? 0),
    );
    for (const id of visible) {
      const plain = degrees[id] ? palette.ladder : palette.dot;
      ctx.fillStyle = isDimmed(id)
        ? palette.ghost
        : focus
          ? colours[Math.min(dist[id], 12)]
          : plain;
      ctx.fillRect(u[id] - side / 2, v[id] - side / 2, side, side);
    }

    const stressed = visible.filter(
      (id) => dist[id] === 0 || dist[id] === Math.max(focus?.ring ?? 0, 1),
    );
    stressed.sort((a, b) => dist[a] - dist[b]);
    const labelled = [...stressed, ...(scale >= LABELS_FROM ? visible : [])];
    Object.assign(ctx, {
      textAlign: "center",
      textBaseline: "middle",
      lineWidth: 3,
      strokeStyle: palette.page,
      lineJoin: "round",
    });
    const taken = new Set();
    for (const id of labelled) {
      // A coarse grid of what is taken keeps labels apart without measuring each.
      const half = (words[id].length * LABEL_SIZE * (words[id] > "\u2e00" ? 1 : 0.62)) / 2 + 2;
      const cells = [];
      for (let column = Math.floor((u[id] - half) / 8); column <= (u[id] + half) / 8; column++) {
        for (const offset of [-6, 0, 6])
          cells.push(column * 4096 + Math.floor((v[id] + offset) / 6));
      }
      if (cells.some((cell) => taken.has(cell))) continue;
      for (const cell of cells) taken.add(cell);
      const strong = id === chosen || dist[id] === 1;
      ctx.font = `${strong ? 700 : 400} ${LABEL_SIZE + (id === chosen ? 4 : 0)}px ${palette.mono}`;
      ctx.fillStyle = id === chosen ? palette.chosen : isDimmed(id) ? palette.muted : palette.ink;
      ctx.strokeText(words[id], u[id], v[id] - side / 2 - 7);
      ctx.fillText(words[id], u[id], v[id] - side / 2 - 7);
    }
  }

  network.on("beforeDrawing", (/** @type {CanvasRenderingContext2D} */ ctx) => {
    ctx.save();
    if (atlas) paint(ctx, atlas);
    ctx.restore();
  });
  for (const gesture of ["dragging", "zoom"]) {
    network.on(gesture, () => {
      clearTimeout(motion);
      motion = setTimeout(() => {
        motion = 0;
        canvas.requestRedraw();
      }, REST_MS);
    });
  }
  network.on("click", (/** @type {any} */ { pointer }) =>
    onChoose(atlas?.words[wordUnder(pointer.DOM)] ?? ""),
  );
  canvas.onHover((pointer) => {
    const id = wordUnder(pointer);
    return id < 0 ? "" : `*${atlas?.words[id]}* ${counted(degrees[id], "neighbour")}`;
  });

  return {
    goTo,
    /**
     * @param {Atlas} shown
     * @param {Focus | null} focused
     */
    show(shown, focused) {
      focus = focused;
      if (shown === atlas) return canvas.requestRedraw();
      atlas = shown;
      degrees = new Int32Array(shown.words.length);
      for (const id of shown.edges) degrees[id]++;
      byDegree = [...degrees.keys()].sort((a, b) => degrees[b] - degrees[a]);
      canvas.use({
        layout: { size: shown.size },
        concealed: false,
        down: false,
        x: shown.x,
        y: shown.y,
        pills: new Set(),
      });
      network.setSize("100%", "100%");
      camera.fit();
      network.redraw();
    },
  };
}
