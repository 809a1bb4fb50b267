/**
 * Takes a request from being asked to being shown, or to its failure.
 *
 * The page is always in one of three states:
 * - *loading*: a request is on its way. A newer one takes its place, and the older is forgotten.
 * - *failed*: a request failed, and the old answer was taken down because it does not answer that.
 * - *answered*: the page shows the answer to the session's query.
 */

import { find } from "../../ui/dom.js";
import { phrase } from "../../ui/sentences.js";
import { AUTOMATIC } from "../controls/familiar.js";
import { pairOf, sameForm, sameList } from "../state/asking.js";
import { markSuggested, pushAddress, replaceAddress } from "../state/history.js";
import { rememberDrawing, rememberLinkedList } from "../state/recent-lists.js";
import { SITE } from "../state/site.js";
import { createLatestRequest } from "../transport/api.js";
import { fetchAnswer } from "./fetching.js";
import { createStatus } from "./status.js";

/** @import { Fields } from "../state/address.js" */
/** @import { ApiError } from "../transport/api.js" */
/** @import { Page, Request } from "./types.js" */

/**
 * The parts of the page that the loader keeps up to date.
 * @typedef {object} Display
 * @property {import("../controls/header.js").Header | null} header
 * @property {(view: Fields) => void} showPresenter
 * @property {() => void} open Shows the session's data afresh.
 * @property {() => void} render Shows its view.
 */

/** The parts of a query that the form has no field for. */
const NOT_IN_THE_FORM = [
  "ban",
  "add",
  "extra",
  "endpoints",
  "familiar",
  "track",
  "order",
  "drawing",
];

/**
 * The headline in place of an answer. It says where the trouble lies, and the error gives details.
 * @param {Request} request
 * @param {ApiError} error
 */
function headlineOfFailure(request, error) {
  if (error.isTemporary) return SITE ? "There is no answer yet" : "No answer came from the server";
  return request.inAddress ? "This link does not work" : "Check what you typed or chose";
}

/**
 * Makes the loader, which fetches each request's answer and puts it into the session.
 * @template Data
 * @param {Page<Data>} page
 * @param {{query: Fields, view: Fields, data: Data | null}} session It is given each new answer.
 * @param {Display} display
 */
export function createLoader(page, session, { header, showPresenter, open, render }) {
  const main = find(document, "main");
  const status = createStatus(main);
  const latestRequest = createLatestRequest(fail, (busy) =>
    status.busy(busy, !!session.data && !failed),
  );
  /** @type {Request | null} The request that is on its way. */
  let loading = null;
  /** @type {Request | null} The request whose failure has left the page with no answer. */
  let failed = null;
  /** Whether the page chose the START and END of the session's query. */
  let pairIsSuggested = false;
  /** Whether a line such as "Searching…" may have taken the place of the answer's headline. */
  let headlineMayBeReplaced = false;

  /**
   * What the user asked for last, whether or not it has been answered.
   * @returns {Request}
   */
  function lastAsked() {
    const answered = { query: session.query, view: session.view, suggested: pairIsSuggested };
    return loading ?? failed ?? answered;
  }

  /** Everything that the address holds when the page is answered. */
  const addressFields = () => ({ ...session.query, ...session.view });

  /**
   * Whether the answer that the page holds is also about this request. That is so if the request
   * only changes something that the form does not show, such as a ban.
   * @param {Request} request
   */
  function oldAnswerSuits(request) {
    return !!session.data && !request.inAddress && sameForm(request.query, session.query);
  }

  /**
   * Starts to fetch a request's answer, in place of any that is on its way.
   * @param {Request} request
   */
  function load(request) {
    loading = request;
    page.pause();
    showLoading(request);
    latestRequest.run(
      (signal) => fetchAnswer(page, request, signal),
      ({ query, data }) => succeed(request, query, data),
    );
  }

  /**
   * Like `load`, but for an edit, whose failure is for the editor to show. The page stays as it is
   * until the answer has come, and the edit is dropped if another list is chosen meanwhile.
   * @param {Request} request
   */
  async function loadEdit(request) {
    const replaced = lastAsked();
    page.pause();
    const { query, data } = await fetchAnswer(page, request, new AbortController().signal);
    if (!sameList(lastAsked().query, replaced.query)) return;
    latestRequest.cancel();
    header?.show(query);
    status.trouble("");
    succeed(request, query, data);
    status.busy(false, true);
  }

  /**
   * Puts a request into the form. If the old answer is not about it, the page says that it is
   * waiting.
   * @param {Request} request
   */
  function showLoading(request) {
    header?.show(request.query);
    // A pair that the server may yet replace is not handed on to other pages.
    header?.linkPages(request.needsPair ? { ...request.query, start: "", end: "" } : request.query);
    if (session.data && (failed || !oldAnswerSuits(request))) {
      status.waiting(page.waiting(request.query));
      headlineMayBeReplaced = true;
    } else status.waiting("");
  }

  /**
   * Puts an answer into the session and the address, and shows it.
   * @param {Request} request
   * @param {Fields} completed The request's query, as the server has completed it.
   * @param {Data} data
   */
  function succeed(request, completed, data) {
    const settled = page.settle?.(data, request.view);
    const query = settled?.query ?? completed;
    const staysInPlace =
      !!request.continues || (!!settled?.replaces && sameForm(query, session.query));

    session.query = { ...query, ...pairOf(query) };
    session.view = { ...request.view, ...settled?.view };
    session.data = data;
    pairIsSuggested = request.suggested;
    if (request.inAddress) rememberLinkedList(query);

    const isNewEntry = !request.inAddress && !staysInPlace;
    if (isNewEntry) pushAddress(addressFields());
    // The present entry of the history is put right if the server has changed what it says.
    const wasCorrected = request.query.familiar === AUTOMATIC || (!!settled && !isNewEntry);
    if (request.continues) replaceAddress(addressFields());
    else if (wasCorrected) replaceAddress(addressFields(), { atOnce: true });
    markSuggested(pairIsSuggested);

    updateFormUnlessEdited(request);
    showAnswer();
  }

  /**
   * The form gets the server's spelling, unless the user has typed something else meanwhile.
   * @param {Request} request
   */
  function updateFormUnlessEdited(request) {
    if (!header) return;
    const inFormNow = { ...request.query, ...header.typed() };
    if (!sameForm(inFormNow, request.query)) return;
    header.show(session.query);
    // The focus must leave the control that asked, or that would get the clicker's keys.
    const controlHasFocus = document.activeElement?.matches("#query input, .notices *, .trouble *");
    if (controlHasFocus && !request.inAddress) main.focus({ preventScroll: true });
  }

  /** Marks the page as answered, and shows the session's data afresh. */
  function showAnswer() {
    loading = null;
    failed = null;
    headlineMayBeReplaced = false;
    header?.linkPages(session.query);
    status.answered(session.query);
    open();
    header?.refreshShare();
  }

  /**
   * Shows why a request failed, with buttons for the ways on. The old answer stays if it still
   * suits.
   * @param {ApiError} error
   */
  function fail(error) {
    const request = lastAsked();
    loading = null;
    const suits = oldAnswerSuits(request);
    const canGoBack = !!session.data && !request.inAddress && !suits;

    const keepsOldAnswer = suits || (canGoBack && !!page.wayBack);
    if (!keepsOldAnswer) takeAnswerDown(request, error);
    else if (headlineMayBeReplaced) showAnswer();
    else render();

    /** @type {Record<string, () => void>} */
    const actions = {};
    if (error.isTemporary) actions["Try again"] = () => load(failed ?? request);
    if (canGoBack) actions[phrase(page.wayBack ?? "Back to the last answer")] = goBack;
    const isShownInForm = header?.showError(error);
    status.trouble(isShownInForm ? "" : error.message, actions);
  }

  /**
   * Puts the page into the *failed* state, in which it shows no answer.
   * @param {Request} request
   * @param {ApiError} error
   */
  function takeAnswerDown(request, error) {
    // The user cannot put right what the form does not show, so the next request goes without it.
    const query = { ...request.query };
    if (error.field && NOT_IN_THE_FORM.includes(error.field)) query[error.field] = "";
    const view = error.field === "against" ? { ...request.view, against: "" } : request.view;
    failed = { ...request, query, view };
    // If the request may work another time, it goes into the address so that a reload asks again.
    if (error.isTemporary && !request.inAddress) pushAddress({ ...request.query, ...request.view });
    status.empty(headlineOfFailure(request, error));
    // Presenting hides the form, so it ends if the form is where the fault must be mended.
    showPresenter({ ...request.view, present: error.isTemporary ? request.view.present : "" });
  }

  /** Gives a failed request up, and returns to the last answer. */
  function goBack() {
    header?.show(session.query);
    pushAddress(addressFields());
    status.trouble("");
    showAnswer();
    status.busy(false, true);
  }

  /**
   * Gives the answered query another drawing. That changes no answer, so nothing is fetched, and
   * the view stays as it is. It gets an entry in the history, so that Back undoes it.
   * @param {string} drawing
   */
  function keepDrawing(drawing) {
    if (loading || failed) return;
    session.query = { ...session.query, drawing };
    pushAddress(addressFields());
    markSuggested(pairIsSuggested);
    rememberDrawing(session.query);
    header?.linkPages(session.query);
    render();
  }

  function clearError() {
    status.trouble("");
  }

  /**
   * Shows the failure of a request that a view has made by itself.
   * @param {ApiError} error
   * @param {() => void} [retry]
   */
  function showError(error, retry) {
    if (failed) return; // The page's own failure matters more.
    /** @type {Record<string, () => void>} */
    const actions = {};
    if (error.isTemporary && retry) {
      actions["Try again"] = () => {
        clearError();
        retry();
      };
    }
    status.trouble(error.message, actions);
  }

  const isAnswered = () => !loading && !failed;
  return { load, loadEdit, lastAsked, isAnswered, keepDrawing, showError, clearError };
}
