/** The Teach page. Its query is the search that its lesson and its handouts are about. */

import { showSource } from "../shell/session/page-source.js";
import { createSession } from "../shell/session/session.js";
import { parse, QUERY_KEYS } from "../shell/state/address.js";
import { sameForm, titleOf } from "../shell/state/asking.js";
import { lessonsOffered } from "../shell/state/own-lessons.js";
import { noteName } from "../shell/state/recent-lists.js";
import { SITE } from "../shell/state/site.js";
import { get, urlOf } from "../shell/transport/api.js";
import { createDownloader } from "../shell/transport/downloads.js";
import { el, fill, find, setText } from "../ui/dom.js";
import { connectClasses } from "./classes.js";
import { pointLinks, wholeSearch } from "./links.js";
import { connectAssignment, connectMarking } from "./programs.js";

/** @typedef {{source: import("../ui/nouns.js").Source, problem: string}} OpenSearch */

const main = find(document, "main");
const lessonField = find(main, ".lesson", HTMLSelectElement);
// The server has written into the page what the lesson runs on, unless the teacher chooses another.
const usualSearch = main.dataset.usualQuery ?? "";
const example = parse(usualSearch, QUERY_KEYS);
noteName(example, parse(usualSearch, ["name"]).name);

/** @type {ReturnType<typeof createSession<OpenSearch>>} */
const session = createSession({
  example,
  parameters: { lesson: { clearedBy: [] } },
  waiting: () => "Loading…",
  fetch: (query, _view, signal) => get("internal/teach/search", query, signal),
  open,
  render: () => pointLinks(main, searchInForm(), chosenLesson()),
  pause() {},
});

// A pair that has been typed counts at once, so no button is ever about an earlier one.
const searchInForm = () => wholeSearch(session.seen());
const chosenLesson = () => session.seenView().lesson;

/** @param {OpenSearch} opened */
function open({ source, problem }) {
  showSource(source);
  const picker = find(document, "#query [name=list]", HTMLSelectElement);
  const listName = picker.selectedOptions[0].text;
  const search = `${titleOf(session.query)}, in “${listName}”`;
  setText(find(main, "#answer"), "Teach breadth-first search");
  setText(find(main, ".facts"), `The lesson and the handouts are about ${search}.`);
  fill(find(main, ".notices"), problem && el("p", {}, problem));
  offerLessons();
}

/** Offers our lessons, those saved in this browser, and the one that a link has named. */
function offerLessons() {
  const chosen = chosenLesson().toLowerCase() || "full";
  const lessons = lessonsOffered();
  if (!lessons.some(({ id }) => id === chosen))
    lessons.push({ id: chosen, title: main.dataset.lessonTitle ?? "" });
  fill(lessonField, ...lessons.map(({ id, title }) => el("option", { value: id }, title)));
  lessonField.value = chosen;
}

/** The search in the form, or nothing if that is the lesson's own. */
function searchChosen() {
  return sameForm(session.seen(), example) ? {} : searchInForm();
}

/** Another lesson brings its own search, unless the teacher has chosen one. */
function openChosenLesson() {
  location.assign(urlOf("teach", { ...searchChosen(), lesson: lessonField.value }));
}

/**
 * Makes a button save the lesson in some form.
 * @param {HTMLElement} saveButton
 * @param {string} fileName
 * @param {string} path
 * @param {() => import("../shell/state/address.js").Fields} search
 */
function connectSaving(saveButton, fileName, path, search) {
  const label = saveButton.textContent ?? "";
  const download = createDownloader(find(document, ".unsaved-lesson"), (busy) =>
    setText(saveButton, busy ? "Making the file…" : label),
  );
  saveButton.addEventListener("click", () => {
    const asked = { ...search(), lesson: chosenLesson() };
    download(fileName, (signal) => get(path, asked, signal));
  });
}

lessonField.addEventListener("change", openChosenLesson);
// After Back, a browser may show the page as it was left, with the other lesson in the field.
addEventListener("pageshow", ({ persisted }) => persisted && offerLessons());
connectSaving(find(document, ".save-lesson"), "lesson.html", "internal/learn/lesson", searchInForm);
find(document, "#query").addEventListener("input", session.render);
for (const opener of document.querySelectorAll("[data-dialog]")) {
  const dialog = find(document, `#${opener.getAttribute("data-dialog")}`, HTMLDialogElement);
  opener.addEventListener("click", () => dialog.showModal());
}
connectAssignment();
if (!SITE) {
  connectClasses(main, () => urlOf("learn", { ...searchInForm(), lesson: chosenLesson() }));
  connectMarking();
  connectSaving(find(document, ".save-site"), "site.zip", "internal/site", searchChosen);
}
session.start();
