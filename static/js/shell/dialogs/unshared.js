/** On a static site, a link cannot carry what is stored. This says so, and offers the files. */

import { button, el, fill, find } from "../../ui/dom.js";
import { get } from "../transport/api.js";
import { createDownloader } from "../transport/downloads.js";

/** @typedef {{id: string, kind: "list" | "graph" | "lesson", name: string}} Unshared */

/** Where the file of each kind comes from. The kind is also the name of its parameter. */
const FILES = {
  list: { path: "words", ending: "txt" },
  graph: { path: "internal/graph-file", ending: "txt" },
  lesson: { path: "internal/learn/source", ending: "toml" },
};

/**
 * @param {HTMLElement} root Holds the parts of the macro `private_link_note`.
 * @param {{private: boolean, unshared: Unshared[]}} link
 */
export function showWhoCanOpen(root, link) {
  const isUnshared = link.unshared.length > 0;
  find(root, ".private").hidden = !link.private || isUnshared;
  const note = root.querySelector(".unshared");
  if (!(note instanceof HTMLElement)) return; // The page is from a server.
  note.hidden = !isUnshared;

  const trouble = el("span", { class: "field-error", role: "alert" });
  const download = createDownloader(trouble);
  const buttons = link.unshared.map(({ id, kind, name }) => {
    const { path, ending } = FILES[kind];
    const fileName = `${name.replace(/\.\w{1,4}$/, "") || kind}.${ending}`;
    const save = () => download(fileName, (signal) => get(path, { [kind]: id }, signal));
    return button(name ? `Save “${name}” as a file` : `Save the ${kind} as a file`, save);
  });
  fill(find(note, ".share-row"), ...buttons, trouble);
}
