/** The picture: pyvis's network in front, with bands and dots on the same canvas behind it. */

import { isNeeded } from "../playback/model.js";
import { find } from "../ui/dom.js";
import { grouped } from "../ui/format.js";
import { paintBandNames, paintBands, paintOverflow } from "./bands.js";
import { createCanvas, vis } from "./canvas.js";
import { dotFontSize, flagDot, paintDots } from "./dots.js";
import { ladderEdgeStyle, paintSideEdges, ROUNDNESS } from "./edges.js";
import { emphasisOf, linksOf } from "./frame.js";
import { geometryOf, placeWaiting, wordAt } from "./geometry.js";
import { createOverview } from "./overview.js";
import { paletteOf } from "./palette.js";
import { paintPill } from "./pills.js";

/** @import { Model } from "../playback/model.js" */
/** @import { Frame, Look } from "./frame.js" */

const NARROW = 560;

/**
 * @param {HTMLElement} root
 * @param {(word: string) => void} onChoose Gets "" when the choice is cleared.
 */
export function createPicture(root, onChoose) {
  const surface = find(root, ".surface");
  const strip = find(root, ".overview", HTMLCanvasElement);
  const canvas = createCanvas(root, { onResize, onFind, repaint });
  const { network, camera, move } = canvas;
  const paintOverview = createOverview(strip, (share) => move(() => camera.slideTo(share)));

  /** @type {Frame | null} */
  let frame = null;
  /** @type {Map<number, string>} */
  const edgeStyles = new Map();
  let edges = new vis.DataSet();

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
    canvas.use(geometry);
    strip.hidden = true;
    strip.hidden = !camera.opensCropped();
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
    frame.palette = paletteOf(root);
    const changed = restyledEdges(frame);
    canvas.redrawAfter(() => changed.length && edges.update(changed));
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
  });

  /** @param {{x: number, y: number}} pointer In the surface's pixels. */
  function wordUnder(pointer) {
    return frame
      ? wordAt(frame.geometry, network.DOMtoCanvas(pointer), 6 / network.getScale(), frame.state)
      : -1;
  }

  network.on("click", (/** @type {any} */ { pointer }) => {
    onChoose(frame?.model.scene.words[wordUnder(pointer.DOM)] ?? "");
  });
  canvas.onHover((pointer) => {
    const id = wordUnder(pointer);
    if (!frame || id < 0) return "";
    const { dist, ways } = frame.state;
    const count = (frame.badge ?? "ways") === "ways" ? `, WAYS ${grouped(ways[id])}` : "";
    const values = dist[id] < 0 ? "not discovered" : `DIST ${dist[id]}${count}`;
    return `*${frame.model.scene.words[id]}* ${values}`;
  });

  /** @param {boolean} movedByUser */
  function onResize(movedByUser) {
    if (frame && frame.geometry.down !== runsDown()) build(frame.model, frame.look);
    else if (frame && !movedByUser) openView(frame);
  }

  /** @param {string} word */
  function onFind(word) {
    const id = frame?.model.ids.get(word);
    const absent = `“${word}” is not in this picture.`;
    if (!frame || id === undefined) return absent;
    const { pills, layout, concealed } = frame.geometry;
    if (concealed && frame.state.dist[id] < 0 && !pills.has(id)) return absent;
    move(() => camera.goTo(id, pills.has(id) ? undefined : 12 / dotFontSize(layout)));
    onChoose(word);
    return "";
  }

  /**
   * @param {Model} model
   * @param {Look} look
   */
  function showLegend(model, { state, bare, badge = "ways" }) {
    find(root, ".legend").classList.toggle("unused", !!bare);
    const applies = {
      ways: badge === "ways" && state.dist.some((dist) => dist >= 0),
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
