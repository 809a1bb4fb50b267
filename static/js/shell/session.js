/**
 * What every page shares: a query and a view, which together are the address; the form that
 * changes the query; and the loading of whatever the page shows for them.
 */

import { find } from "../ui/dom.js";
import { normalise } from "../ui/letters.js";
import { parse, QUERY_KEYS, serialise } from "./address.js";
import { createLane, get } from "./api.js";
import { createForm } from "./form.js";
import { pushAddress, replaceAddress } from "./history.js";
import { createMoves } from "./moves.js";
import { createOwnList } from "./own-list.js";
import { createPresenter } from "./presenter.js";
import { createShare } from "./share.js";
import { isStored, remember } from "./shelf.js";

/** @import { Fields } from "./address.js" */
/** @import { ApiError } from "./api.js" */

/**
 * @template Data
 * @typedef {object} Page
 * @property {Fields} example The query for an address that has none.
 * @property {string[]} viewKeys
 * @property {string[]} keptKeys The view keys that outlast a new query.
 * @property {string[]} [listKeys] Those of them that do not outlast a new list.
 * @property {string[]} loadKeys The view keys whose change needs new data.
 * @property {(query: Fields, view: Fields, signal: AbortSignal) => Promise<Data>} fetch
 * @property {(data: Data) => void} open Called once for new data, before `render`.
 * @property {(data: Data) => void} render
 * @property {() => void} pause
 */

/**
 * Leave to be unlisted goes with the words that were given it, so that a later slip is caught.
 * @param {Fields} before
 * @param {Fields} after
 */
function ruleFor(before, after) {
  const allowed = [before.start, before.end].slice(
    0,
    ["start-free", "free"].indexOf(before.endpoints) + 1,
  );
  if (allowed.includes(normalise(after.end))) return "free";
  return allowed.includes(normalise(after.start)) ? "start-free" : "";
}

/**
 * @template Data
 * @param {Page<Data>} page
 */
export function createSession(page) {
  const viewKeys = [...page.viewKeys, "present", "hide"];
  const main = find(document, "main");
  const graph = find(main, "#graph");
  // An embedded or exported page has no header, and so no way to change its query.
  const form = document.querySelector("header") && createHeader();
  const showPresenter = createPresenter(change);
  const lane = createLane(showBusy, showError);
  const session = {
    query: parse("", QUERY_KEYS),
    view: parse("", viewKeys),
    data: /** @type {Data | null} */ (null),
    amend,
    change,
    render,
    showError,
    start: loadAddress,
  };

  /** @param {boolean} busy */
  function showBusy(busy) {
    main.ariaBusy = String(busy);
    graph.toggleAttribute("data-ready", !busy && session.data !== null);
  }

  /** @param {ApiError} error */
  function showError(error) {
    form?.showError(error);
    if (session.data) return;
    showPresenter({ ...session.view, present: "" });
    main.classList.add("empty");
    find(main, "#answer").textContent = form ? "This search cannot be shown" : error.message;
  }

  /**
   * @param {Fields} asked
   * @param {Fields} view
   * @param {{push?: boolean, suggest?: boolean}} options
   *   `suggest` lets the server choose START and END if the list lacks them.
   */
  function load(asked, view, { push = false, suggest = false }) {
    page.pause();
    lane.run(
      async (signal) => {
        const needsPair = suggest && "start" in page.example;
        const query = {
          ...asked,
          ...(needsPair && (await get("internal/example", asked, signal))),
        };
        return { query, data: await page.fetch(query, view, signal) };
      },
      ({ query, data }) => {
        session.query = { ...query, start: normalise(query.start), end: normalise(query.end) };
        Object.assign(session, { view, data });
        if (push) pushAddress({ ...session.query, ...view });
        remember(query);
        if (form && !form.isEdited()) {
          form.show(session.query);
          // Otherwise the clicker's keys would go to the field that was typed in.
          const typing = document.activeElement?.matches("#query input, .notices *");
          if (push && typing) main.focus({ preventScroll: true });
        }
        form?.showMoves(query.moves);
        linkPages();
        main.classList.remove("empty");
        showPresenter(view);
        page.open(data);
        render();
      },
    );
  }

  /** A user's own list goes with them from page to page, but their what-ifs stay behind. */
  function linkPages() {
    /** @type {Fields} */
    const query = { ...session.query, ban: "", add: "", extra: "" };
    for (const link of document.querySelectorAll(".pages a")) {
      if (link instanceof HTMLAnchorElement)
        link.search = query.words || query.list ? serialise(query) : "";
    }
  }

  function loadAddress() {
    const search = location.search || (document.body.dataset.address ?? "");
    const asked = parse(search, QUERY_KEYS);
    const open = !asked.start && !asked.end;
    const hasList = !!(asked.list || asked.words);
    const suggest = open && hasList;
    if (open) Object.assign(asked, page.example, hasList && { words: asked.words });
    Object.assign(session, { query: asked, view: parse(search, viewKeys), data: null });
    // The finished search would tell the answer that is meant to be hidden.
    if (session.view.hide) session.view.step ||= "0";
    form?.show(asked);
    load(asked, session.view, { suggest });
  }

  /** @param {Fields} changed Parts of the query. */
  function amend(changed, suggest = false) {
    const asked = { ...session.query, ...changed };
    const otherList = asked.list !== session.query.list || asked.words !== session.query.words;
    // What suits one list, such as a length of word, may not suit another.
    const keys = page.keptKeys.filter((key) => !(otherList && page.listKeys?.includes(key)));
    const kept = [...keys, "present", "hide"].map((key) => [key, session.view[key]]);
    if (session.view.hide) kept.push(["step", "0"]);
    form?.show(asked);
    load(asked, { ...parse("", viewKeys), ...Object.fromEntries(kept) }, { push: true, suggest });
  }

  /** @param {Fields} typed What the form holds. */
  function submit(typed) {
    const { query } = session;
    if (typed.list === query.list && typed.words === query.words) {
      return amend({ ...typed, endpoints: ruleFor(query, typed) });
    }
    const untouched = typed.start === query.start && typed.end === query.end;
    // On a page with no START and END, the old list's would be carried on unseen.
    if (!("start" in page.example)) Object.assign(typed, { start: "", end: "" });
    amend(
      { ...typed, endpoints: "", ban: "", add: "" },
      untouched && (!!typed.words || isStored(typed)),
    );
  }

  /** @param {Fields} changed Parts of the view. */
  function change(changed) {
    const view = { ...session.view, ...changed };
    if (page.loadKeys.some((key) => view[key] !== session.view[key])) {
      load(session.query, view, { push: true });
    } else if (!session.data || main.ariaBusy === "true") {
      page.pause();
    } else {
      session.view = view;
      replaceAddress({ ...session.query, ...view });
      render();
    }
  }

  function render() {
    showPresenter(session.view);
    if (session.data) page.render(session.data);
  }

  function createHeader() {
    const fields = createForm(find(document, "#query", HTMLFormElement), submit);
    createOwnList(find(document, "#list-dialog", HTMLDialogElement), (list) =>
      submit({ ...fields.typed(), ...list }),
    );
    createShare(find(document, "#share-dialog", HTMLDialogElement), () => session);
    return { ...fields, showMoves: createMoves((moves) => amend({ moves })) };
  }

  addEventListener("popstate", loadAddress);
  return session;
}

/** @typedef {Omit<ReturnType<typeof createSession>, "data">} Session */
