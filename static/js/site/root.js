/** Where the site is. It cannot know that until it is opened, so its pages say only "." or "..". */

import { SITE } from "../shell/state/site.js";

/** The whole address of the site's first page. It ends in a slash. */
export const ROOT = new URL(`${document.body.dataset.root}/`, location.href).href;

/** The address of the folder that holds this site's own files. */
export const FOLDER = ROOT + SITE?.folder.slice(1);

/** Tells the page's script where the site is, as a server under a prefix would. */
export function useRoot() {
  document.body.dataset.root = new URL(ROOT).pathname.slice(0, -1);
}
