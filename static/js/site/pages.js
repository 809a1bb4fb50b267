/**
 * The pages whose HTML depends on their address. A host has only one file for each, so we fetch the
 * right HTML from Python: `main.js` has put that in the place of the network.
 */

import { SITE } from "../shell/state/site.js";
import { saveFile } from "../shell/transport/downloads.js";
import { button, el, fill, find, setText } from "../ui/dom.js";
import { putLessonInAddress } from "./lesson-address.js";
import { ROOT, useRoot } from "./root.js";

// By then the page's other scripts have run. Learn's own script needs one of them, vis-network.
const pageIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** This page's name, such as "learn". */
const pageName = () => location.href.slice(ROOT.length).split(/[/?#]/)[0];

/** Has Python make the whole of this page, such as a worksheet, and shows that in its place. */
export async function showPageFromPython() {
  await show(await fetch(ROOT + pageName() + location.search));
}

/**
 * Starts Learn or Teach. Each has in its HTML what its lesson runs on, and the host's file is for
 * the site's first lesson. For any other, that is fetched before the page's script may run.
 */
export async function openLesson() {
  const lesson = putLessonInAddress();
  const form = find(document, "#query");
  // With no script, the form would send its fields to the host, and lose the lesson.
  form.toggleAttribute("inert", true);
  if (lesson !== (SITE?.opening.lesson ?? "")) {
    const search = new URLSearchParams({ lesson });
    const response = await fetch(`${ROOT}${pageName()}?${search}`);
    if (!response.ok) return show(response);
    const main = find(await documentIn(response), "main");
    Object.assign(find(document, "main").dataset, main.dataset);
  }
  await pageIsRead;
  await import(find(document, "#script-of-lesson", HTMLLinkElement).href);
  form.removeAttribute("inert");
}

/** @param {Response} response */
async function documentIn(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * Shows a reply as the browser would have shown the server's.
 * @param {Response} response
 */
async function show(response) {
  const fileName = response.headers.get("Content-Disposition")?.match(/filename=([\w.-]+)/)?.[1];
  if (fileName) {
    saveFile(await response.blob(), fileName);
    setText(find(document, "h1"), `Saved ${fileName}`);
  } else if (response.headers.get("Content-Type")?.startsWith("application/json")) {
    const { error } = await response.json();
    const tryAgain = button("Try again", () => location.reload(), "small");
    const home = el("a", { href: ROOT }, "Go to the first page");
    setText(find(document, "h1"), "This page was not made");
    fill(find(document, ".trouble"), `${error.message} `, tryAgain, home);
  } else {
    await replacePage(await documentIn(response));
  }
  find(document, "main").removeAttribute("aria-busy");
}

/**
 * Puts another page in the place of this one, and runs its scripts. The address stays as it is.
 * @param {Document} page
 */
async function replacePage(page) {
  const scripts = [...page.querySelectorAll("script")].filter(({ type }) => type === "module");
  const oldSheets = [...document.querySelectorAll("link[rel=stylesheet]:not(#site-styles)")];
  // The new style sheets come first, so that the page is never seen without them.
  await Promise.all([...page.querySelectorAll("link[rel=stylesheet]")].map(loadSheet));
  for (const sheet of oldSheets) sheet.remove();
  document.title = page.title;
  document.body.replaceWith(page.body);
  useRoot();
  // No module runs twice, so this is safe for those that both pages have.
  for (const script of scripts) await import(script.getAttribute("src") ?? "");
  dispatchEvent(new PageTransitionEvent("pageshow"));
}

/** @param {Element} link */
function loadSheet(link) {
  return new Promise((resolve) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", resolve);
    document.head.append(link);
  });
}
