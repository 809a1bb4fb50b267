/** The fold in which a teacher gives the words that the puzzles are to practise. */

import { createLatestRequest, post } from "../shell/api.js";
import { find, setText } from "../ui/dom.js";
import { UNPLAYED } from "./puzzle-settings.js";

/**
 * @param {HTMLDetailsElement} root
 * @param {import("../shell/session.js").Session} session
 */
export function createVocabulary(root, session) {
  const [text, stop] = [
    find(root, "textarea", HTMLTextAreaElement),
    find(root, ".stop-practising"),
  ];
  const warn = (/** @type {{message: string}} */ { message }) =>
    setText(find(root, ".field-error"), message);
  const storing = createLatestRequest(warn);
  // Its words have many lengths, and seldom long ladders.
  const use = (practise = "") => session.change({ ...UNPLAYED, practise, length: "", steps: "" });

  find(root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    warn({ message: "" });
    const sent = new FormData();
    sent.set("file", new File([text.value], "Words to practise"));
    storing.run(
      (signal) => post("lists", sent, signal),
      ({ id }) => use(id),
    );
  });
  stop.onclick = () => use();

  return function show() {
    stop.hidden = !session.view.practise;
    if (session.view.practise) find(document, ".shortfall").scrollIntoView({ block: "nearest" });
  };
}
