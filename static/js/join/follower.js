/** What a phone shows: the class's position, or an earlier one that the student looks back at. */

import { isRight, NONE, scoreOf } from "../learn/answer.js";
import { createOutline } from "../learn/outline.js";
import { createScreen } from "../learn/screen.js";
import { createStage } from "../learn/stage.js";
import { parse, QUERY_KEYS, serialise } from "../shell/address.js";
import { createLatestRequest, toClass } from "../shell/api.js";
import { createStatus } from "../shell/status.js";
import { find, setText } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";

/** @import { News, Round, Voter } from "../learn/types.js" */

/**
 * @param {string} code
 * @param {import("./votes.js").Votes} votes
 */
export function createFollower(code, votes) {
  const main = find(document, "main");
  const status = createStatus(main);
  /** @type {(error: import("../shell/api.js").ApiError, retry?: () => void) => void} */
  const showError = ({ message, passing }, retry) =>
    status.trouble(message, { "Try again": passing && retry });
  const latestRequest = createLatestRequest(showError, (busy) => status.busy(busy, true));
  const screens = createScreen(createStage({ change() {}, render, showError }));
  const showOutline = createOutline(lookAt);
  const [back, next, home] = [".go-back", ".go-on", ".to-class"].map((name) =>
    find(main, name, HTMLButtonElement),
  );
  /** @type {News} */
  let news;
  /** @type {News | null} */
  let earlier = null;
  /** @type {Voter["scores"]} */
  let scores = [];

  /** @type {(round: Round) => Voter} */
  function voting({ id, number, form }) {
    const { counted, unsent, refused, delay } = votes.of(`${id}.${number}`);
    const undone = votes.of(`${id}.2`).counted && "The second vote was undone. Answer again.";
    const again = number > 1 ? "This is a second vote, so everyone answers again." : undone;
    const as =
      form === "list" ? ` as a list whose count is ${counted}` : counted === NONE ? " as none" : "";
    const kept = `✓ Counted${as}. You can still change it.`;
    const note = unsent ? delay || "Sending…" : refused || (counted ? kept : again);
    /** @type {Voter["cast"]} */
    const cast = (answer, sent = answer) => votes.cast(`${id}.${number}`, sent);
    return { mine: unsent || counted, note, cast, keep: cast };
  }

  /** @type {(round: Round, shown: News) => Voter} */
  function told(round, { screen }) {
    const [first, last] = [1, round.number].map((number) => votes.of(`${round.id}.${number}`));
    const was = isRight(screen, first.counted) ? "right" : "not right";
    const missed =
      !round.poll &&
      !last.counted &&
      first.counted &&
      `You did not vote again. Your first answer was ${was}.`;
    const note = `${last.refused || missed || ""} The class: ${scoreOf(round).toLowerCase()}.`;
    return { mine: last.counted, note };
  }

  /** @param {News} shown */
  function voterAt(shown) {
    const { round, screen } = shown;
    if (!round) return { scores };
    if (screen.answer) return { round, ...told(round, shown) };
    return earlier
      ? { note: "The class is not on this question now." }
      : { round, ...voting(round) };
  }

  function render() {
    if (!news) return;
    const shown = earlier ?? news;
    const asks = news.screen.phase === "ask" && !(news.round && voting(news.round).mine);
    screens.show(shown.screen, voterAt(shown), shown.picture);
    showOutline(shown.screen.at, news.screen.outline, { reachable: news.behind });
    status.answered(parse(serialise(shown.parameters), QUERY_KEYS));
    status.busy(false, true);
    document.documentElement.classList.toggle("looking-back", !!earlier);
    setText(find(document, ".whereabouts"), earlier ? "Looking back" : `Class ${code}`);
    setText(home, asks ? "The class has a question" : "To the class");
    back.disabled = shown.screen.at === news.behind[0];
  }

  /** @param {string} [at] Without one, or at the class's own, the phone follows the class again. */
  function lookAt(at) {
    /** @param {News | null} heard */
    const show = (heard) => {
      earlier = heard;
      status.trouble("");
      render();
    };
    latestRequest.cancel();
    if (!at || at === news.screen.at) show(null);
    else latestRequest.run((signal) => toClass("back", { code, at }, { signal }), show);
  }

  const step = (/** @type {number} */ by) => () =>
    lookAt(news.behind[Math.max(0, news.behind.indexOf((earlier ?? news).screen.at) + by)]);
  [back.onclick, next.onclick, home.onclick] = [step(-1), step(1), () => lookAt()];
  bindKeys({ PageUp: step(-1), PageDown: step(1) }, () => !!news, true);

  return {
    render,
    /** @param {News} heard */
    async hear(heard) {
      const same = (/** @type {News} */ { parameters, view, screen, round }) =>
        JSON.stringify([parameters, view, screen.at, round]);
      // Or a half-made answer would be wiped.
      news = news && same(news) === same(heard) ? { ...heard, screen: news.screen } : heard;
      const stays = earlier && serialise(earlier.parameters) === serialise(news.parameters);
      if (!stays || !news.behind.slice(0, -1).includes(earlier?.screen.at ?? "")) lookAt();
      else render();
      if (news.screen.next) return;
      ({ scores } = await toClass("scores", { code }));
      render();
    },
  };
}
