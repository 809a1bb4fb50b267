/** The teacher's buttons and two dialogs: how to join the class, and how it went. */

import { createLatestRequest, save, toClass, urlOf } from "../shell/api.js";
import { createLink } from "../shell/link.js";
import { el, fill, find, rich, setText } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { inBrowser } from "../ui/storage.js";
import { barOf } from "./figures.js";

/**
 * @typedef {{part: string, prompt: string, on: {text: string}, poll: boolean,
 *   scores: [right: number, voters: number][] | null}} Result
 */

const A_DAY_MS = 24 * 3600 * 1000;

/** @param {Result} result */
function rowOf({ part, prompt, on, scores, poll }) {
  const where = el("small", {}, `${part}: ${on.text}`);
  const bars = scores?.map(([right, all], i) =>
    el(
      "p",
      {},
      !all
        ? "No answers"
        : `${i ? "Then " : ""}${poll ? counted(all, "answer") : `${right} of ${all} right`}`,
      !poll && barOf(right, all),
    ),
  );
  const head = el("th", { scope: "row" }, where, ...rich(prompt));
  return el("tr", {}, head, el("td", {}, ...(bars ?? ["Not revealed yet"])));
}

/**
 * @param {() => Promise<{code: string, resumed: boolean}>} start
 * @param {(code: string) => void} onClass Hears of a start, and of an end as "".
 */
export function createClassDialogs(start, onClass) {
  const [opener, reopener] = [find(document, "#start-class"), find(document, "#last-results")];
  const joining = find(document, "#class-dialog", HTMLDialogElement);
  const results = find(document, "#results-dialog", HTMLDialogElement);
  const [ender, chooser] = [
    find(results, ".end-class"),
    find(results, "select", HTMLSelectElement),
  ];
  /** @type {(root: ParentNode, selector?: string) => (error: Error) => void} */
  const tellIn =
    (root, selector = ".field-error") =>
    (error) =>
      setText(find(root, selector), error.message);
  const starting = createLatestRequest(
    tellIn(document, ".class-trouble"),
    (busy) => (pressed = busy),
  );
  const asking = createLatestRequest(tellIn(results));
  const showLink = createLink(
    joining,
    ({ origin }) => {
      // A phone's browser adds the scheme, unless it is one that it would not guess.
      setText(find(joining, ".join-address"), origin.replace("http://", "") + urlOf("join"));
      fill(find(joining, ".field-error"));
    },
    tellIn(joining),
  );
  /** It outlasts the class's end, so that its results can still be reached. */
  const latest = () => inBrowser.read("latest-class", { code: "", time: 0 });
  let [code, pressed] = ["", false];

  function showJoining(resumed = false) {
    find(joining, ".resumed").hidden = !resumed;
    showLink(urlOf("join", { code }));
    if (!joining.open) joining.showModal();
    joining.scrollTop = 0;
  }

  function showResults(of = code || latest().code) {
    joining.close();
    fill(find(results, ".field-error"));
    if (!results.open) results.showModal();
    asking.run(
      (signal) => toClass("results", { code: of }, { signal }),
      (/** @type {{questions: Result[], ended: boolean, classes: string[]}} */ heard) => {
        fill(find(results, "tbody"), ...heard.questions.map(rowOf));
        fill(
          chooser,
          ...heard.classes.map((value) =>
            el("option", { value, selected: value === of }, `Class ${value}`),
          ),
        );
        [ender.hidden, chooser.hidden] = [heard.ended, heard.classes.length < 2];
        const standing = heard.ended ? "has ended. It met" : "has met";
        const met = `Class ${of} ${standing} ${counted(heard.questions.length, "question")}.`;
        setText(find(results, ".standing"), `${met} The ones that went worst come first.`);
      },
    );
  }

  opener.addEventListener("click", () => {
    if (code) showJoining();
    else if (!pressed)
      starting.run(start, (started) => {
        inBrowser.write("latest-class", { code: started.code, time: Date.now() });
        onClass(started.code);
        showJoining(started.resumed);
      });
  });
  for (const each of [reopener, find(joining, ".show-results")]) each.onclick = () => showResults();
  chooser.addEventListener("change", () => showResults(chooser.value));
  find(results, ".save-tallies").addEventListener("click", () =>
    asking.run(
      (signal) => toClass("tallies", { code: chooser.value }, { signal }),
      (file) => save(file, `class-${chooser.value}.csv`),
    ),
  );
  ender.addEventListener("click", () => {
    if (!confirm(`End class ${code} on every phone? Its results stay here for a day.`)) return;
    asking.run(
      () => toClass("end", { code }, { method: "POST" }),
      () => {
        onClass("");
        showResults(chooser.value);
        find(results, ".save-tallies").focus();
      },
    );
  });
  for (const dialog of [joining, results]) {
    dialog.addEventListener("keydown", (event) => {
      const closing = dialog === joining ? /^(Page|Arrow(Left|Right))/ : /^(PageUp|ArrowLeft)/;
      if (!closing.test(event.key)) return;
      event.preventDefault();
      dialog.close();
    });
    // Or Enter, which goes on, would open the dialog again.
    dialog.onclose = () => results.open || find(document, "main").focus({ preventScroll: true });
  }

  return {
    showResults: () => showResults(),
    /** @param {string} next */
    showCode(next) {
      code = next;
      setText(find(joining, "#class-code"), code);
      setText(opener, code ? `Class ${code}` : "Start class");
      reopener.hidden = !!code || Date.now() - latest().time > A_DAY_MS;
      if (!code) joining.close();
    },
    /** @param {number} phones */
    showPhones: (phones) => setText(find(joining, ".joined"), `${counted(phones, "phone")} joined`),
  };
}
