/** Copying, also over plain HTTP, where `navigator.clipboard` does not exist. */

import { el, find } from "./dom.js";

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const box = find(document, "#toast");
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 2500);
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = el("textarea", { class: "visually-hidden", readonly: true }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelecting(text);
  }
  toast(copied ? `Copied ${what}.` : "The browser did not allow copying.");
}
