/** The picture: pyvis's network in front, with bands and dots on the same canvas behind it. */

import { fill, find, rich } from "../dom.js";
import { grouped } from "../format.js";
import { bindKeys } from "../keys.js";
import { normalise } from "../letters.js";
import { isNeeded } from "../model.js";
import { paintBandNames, paintBands, paintOverflow } from "../picture/bands.js";
import { createCamera } from "../picture/camera.js";
import { dotFontSize, flagDot, paintDots } from "../picture/dots.js";
import { ladderEdgeStyle, paintSideEdges, ROUNDNESS } from "../picture/edges.js";
import { emphasisOf, linksOf } from "../picture/frame.js";
import { geometryOf, placeWaiting, wordAt } from "../picture/geometry.js";
import { createOverview } from "../picture/overview.js";
import { paletteOf } from "../picture/palette.js";
import { paintPill } from "../picture/pills.js";

/** @import { Model } from "../model.js" */
/** @import { Frame, Look } from "../picture/frame.js" */

const { vis } = /** @type {any} */ (window);
const NARROW = 560;

/**
 * @param {HTMLElement} root
 * @param {(word: string) => void} onChoose Gets "" when the choice is cleared.
 */
export function createPicture(root, onChoose) {
  const surface = find(root, ".surface");
  const tooltip = find(root, ".tooltip");
  const strip = find(root, ".overview", HTMLCanvasElement);
  const network = new vis.Network(surface, {}, { autoResize: false, physics: false });
  find(surface, ".vis-network").removeAttribute("tabindex");
  const camera = createCamera(network, surface);
  const paintOverview = createOverview(strip, (share) => move(() => camera.slideTo(share)));

  /** @type {Frame | null} */
  let frame = null;
  /** @type {Map<number, string>} */
  const edgeStyles = new Map();
  let edges = new vis.DataSet();
  let movedByUser = false;

  /** @param {() => void} change */
  function move(change) {
    if (!frame) return;
    movedByUser = true;
    change();
  }

  function runsDown() {
    return surface.clientWidth < NARROW && surface.clientHeight > 0.62 * surface.clientWidth;
  }

  /**
   * @param {Pick<Frame, "model" | "geometry" | "links">} scenery
   * @param {Look} look
   * @returns {Frame}
   */
  function frameOf({ model, geometry, links }, look) {
    const [palette, viewport] = [paletteOf(root), camera.viewport()];
    return {
      model,
      geometry,
      links,
      palette,
      viewport,
      look,
      ...look,
      ...emphasisOf(model, links, look),
    };
  }

  /**
   * @param {Model} model
   * @param {Look} look
   */
  function build(model, look) {
    const geometry = geometryOf(model, runsDown());
    placeWaiting(geometry, look.state);
    const next = frameOf({ model, geometry, links: linksOf(model) }, look);
    // vis-network redraws after each call below, at first with the old scene's nodes.
    frame = null;
    const data = model.scene.network;
    const size = geometry.layout.pillWidth / 2 + 12;
    const nodes = data.nodes.map((node) => {
      const place = { x: geometry.x[node.id], y: geometry.y[node.id] };
      return { ...node, ...place, shape: "custom", size, ctxRenderer: renderPill };
    });
    edgeStyles.clear();
    edges = new vis.DataSet(restyledEdges(next));
    network.setOptions(data.options);
    network.setOptions({
      edges: {
        smooth: { forceDirection: geometry.down ? "vertical" : "horizontal", roundness: ROUNDNESS },
      },
      interaction: { selectable: false },
    });
    network.setData({ nodes, edges });
    camera.use(geometry);
    strip.hidden = true;
    strip.hidden = !camera.isLong();
    movedByUser = false;
    network.setSize("100%", "100%");
    frame = next;
    openView(next);
  }

  /** @param {Frame} frame */
  function openView({ state }) {
    camera.open();
    if (!state.finished) camera.follow(Math.max(state.subject, 0));
  }

  /** @param {{ctx: CanvasRenderingContext2D, id: number}} node */
  function renderPill({ ctx, id }) {
    return { drawNode: () => frame && paintPill(ctx, frame, id) };
  }

  /**
   * Only the edges whose style has changed, since vis-network is slow to update.
   * @param {Frame} frame
   */
  function restyledEdges(frame) {
    return frame.model.scene.network.edges.flatMap((edge) => {
      const style = ladderEdgeStyle(frame, edge);
      if (edgeStyles.get(edge.id) === style.color + style.width) return [];
      edgeStyles.set(edge.id, style.color + style.width);
      return [{ ...edge, ...style }];
    });
  }

  function repaint() {
    if (!frame) return;
    const changed = restyledEdges(frame);
    if (changed.length) edges.update(changed);
    else network.body.emitter.emit("_requestRedraw");
  }

  network.on("beforeDrawing", (/** @type {CanvasRenderingContext2D} */ ctx) => {
    if (!frame) return;
    frame.viewport = camera.viewport();
    if (!frame.bare) paintBands(ctx, frame);
    paintDots(ctx, frame);
    paintSideEdges(ctx, frame);
  });
  network.on("afterDrawing", (/** @type {CanvasRenderingContext2D} */ ctx) => {
    if (!frame) return;
    flagDot(ctx, frame, frame.chosen ?? -1, frame.palette.ink, -1);
    flagDot(ctx, frame, frame.looked, frame.palette.chosen, 1);
    flagDot(ctx, frame, frame.active, frame.palette.chosen, -1);
    if (!frame.bare) paintBandNames(ctx, frame);
    paintOverflow(ctx, frame);
    paintOverview(frame);
    // With nothing more to see by dragging, a swipe should scroll the page.
    surface.classList.toggle("whole", camera.isWhole());
  });

  /** @param {{x: number, y: number}} pointer In the surface's pixels. */
  function wordUnder(pointer) {
    return frame
      ? wordAt(frame.geometry, network.DOMtoCanvas(pointer), 6 / network.getScale(), frame.state)
      : -1;
  }

  for (const gesture of ["dragging", "zoom"]) {
    network.on(gesture, () => move(() => (tooltip.hidden = true)));
  }
  for (const gesture of ["dragEnd", "zoom"]) network.on(gesture, () => move(camera.keepInSight));
  network.on("click", (/** @type {any} */ { pointer }) => {
    onChoose(frame?.model.scene.words[wordUnder(pointer.DOM)] ?? "");
  });
  surface.addEventListener("pointerleave", () => (tooltip.hidden = true));
  surface.addEventListener("pointermove", ({ offsetX, offsetY, buttons }) => {
    const id = buttons ? -1 : wordUnder({ x: offsetX, y: offsetY });
    tooltip.hidden = id < 0;
    surface.classList.toggle("pointing", id >= 0);
    if (!frame || id < 0) return;
    const { dist, ways } = frame.state;
    const count = (frame.badge ?? "ways") === "ways" ? `, WAYS ${grouped(ways[id])}` : "";
    const values = dist[id] < 0 ? "not discovered" : `DIST ${dist[id]}${count}`;
    fill(tooltip, ...rich(`*${frame.model.scene.words[id]}* ${values}`));
    tooltip.style.left = `${Math.max(0, Math.min(offsetX + 12, surface.clientWidth - tooltip.offsetWidth))}px`;
    tooltip.style.top = `${Math.max(0, offsetY - 40)}px`;
  });

  new ResizeObserver(() => {
    if (!frame || !surface.clientWidth) return;
    if (frame.geometry.down !== runsDown()) build(frame.model, frame.look);
    network.setSize("100%", "100%");
    if (!movedByUser) openView(frame);
    network.redraw();
  }).observe(surface);
  addEventListener("themechange", () => {
    if (frame) frame.palette = paletteOf(root);
    repaint();
  });

  const zoom = (/** @type {number} */ factor) => move(() => camera.zoom(factor));
  const fit = () => move(camera.fit);
  find(root, ".zoom-in").addEventListener("click", () => zoom(1.5));
  find(root, ".zoom-out").addEventListener("click", () => zoom(1 / 1.5));
  find(root, ".fit").addEventListener("click", fit);
  bindKeys({ "+": () => zoom(1.5), "=": () => zoom(1.5), "-": () => zoom(1 / 1.5), 0: fit });

  const finder = find(root, ".finder input", HTMLInputElement);
  const notFound = find(root, ".finder .field-error");
  finder.addEventListener("input", () => notFound.replaceChildren());
  finder.addEventListener("blur", () => notFound.replaceChildren());
  find(root, ".finder").addEventListener("submit", (event) => {
    event.preventDefault();
    const word = normalise(finder.value);
    const id = frame?.model.ids.get(word);
    const secret = !!frame?.geometry.layout.tray.length && frame.state.dist[id ?? 0] < 0;
    if (!frame || id === undefined || secret) {
      notFound.textContent = word && `“${word}” is not in this picture.`;
      return;
    }
    const { pills, layout } = frame.geometry;
    move(() => camera.goTo(id, pills.has(id) ? undefined : 12 / dotFontSize(layout)));
    root.focus({ preventScroll: true });
    onChoose(word);
  });

  /**
   * @param {Model} model
   * @param {Look} look
   */
  function showLegend(model, { bare, badge = "ways" }) {
    find(root, ".legend").classList.toggle("unused", !!bare);
    const applies = {
      ways: badge === "ways",
      ladder: model.scene.network.edges.length > 0,
      needed: model.pills.some((id) => isNeeded(model, id)),
      side: model.scene.sideEdges.length > 0 && model.facts.size > 0,
      level: model.scene.sideEdges.length > 0,
      queued: model.total > 0,
      dots: model.pills.length < model.scene.words.length,
    };
    for (const [name, shown] of Object.entries(applies)) {
      for (const item of root.querySelectorAll(`[data-legend=${name}]`))
        item.toggleAttribute("hidden", !shown);
    }
  }

  return {
    /**
     * @param {Model} model
     * @param {Look} look
     */
    show(model, look) {
      if (frame?.model === model) {
        const moved = frame.state.step !== look.state.step;
        frame = frameOf(frame, look);
        const { x, y } = frame.geometry;
        for (const id of placeWaiting(frame.geometry, look.state))
          network.moveNode(id, x[id], y[id]);
        repaint();
        const { finished, subject } = look.state;
        const followed = finished && model.scene.distance !== null ? model.endId : subject;
        if (moved && camera.isLong()) camera.follow(Math.max(followed, 0));
        return;
      }
      showLegend(model, look);
      build(model, look);
      network.redraw();
    },
  };
}
