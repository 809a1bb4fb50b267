/** The controls of a page to print. */

import { find } from "../ui/dom.js";
import { get } from "./api.js";
import { createDownloader } from "./downloads.js";

const printer = /** @type {HTMLButtonElement} */ (document.querySelector("#print"));
const settings = /** @type {HTMLFormElement} */ (document.querySelector("form"));

/** @param {boolean} busy The pages below are not yet those that the settings ask for. */
function showBusy(busy) {
  document.querySelector("nav")?.toggleAttribute("aria-busy", busy);
  printer.disabled = busy;
}

/** @type {(key: string, value?: string) => string} In this tab, unless storage is blocked. */
function kept(key, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

const download = createDownloader(find(document, ".unsaved"));
for (const saver of settings.querySelectorAll("button")) {
  const { format = "" } = saver.dataset;
  // Keeping the focus in a number that is being typed keeps the page from loading again.
  saver.addEventListener("mousedown", (event) => event.preventDefault());
  saver.addEventListener("click", () => {
    if (!settings.reportValidity()) return;
    const entries = [...new FormData(settings)].map(([name, value]) => [name, String(value)]);
    const asked = { ...Object.fromEntries(entries), format };
    const name = `questions-${asked.difficulty}-${asked.seed}.${format}`;
    download(name, (signal) => get("internal/questions", asked, signal));
  });
}

// A seed that the server chose goes into the address, so that a reload gives the same pages.
const address = new URL(location.href);
const seed = settings.elements.namedItem("seed");
if (seed instanceof HTMLInputElement && !address.searchParams.get("seed")) {
  address.searchParams.set("seed", seed.defaultValue);
  history.replaceState(null, "", address);
}

// Pressing Print ends the typing of a number, and so loads the page again before the click arrives.
let isTyping = false;
printer.addEventListener(
  "pointerdown",
  () => isTyping && settings.checkValidity() && kept("print", "1"),
);
printer.addEventListener("click", () => print());
settings.addEventListener("input", () => (isTyping = true));
// What a teacher has reworded outlasts a change of the settings.
const editable = [...document.querySelectorAll("[contenteditable]")];
const keys = editable.map((part, i) => `reworded ${part.matches("small") ? part.textContent : i}`);
for (const [i, part] of editable.entries()) {
  part.textContent = kept(keys[i]) || part.textContent;
  part.addEventListener("input", () => {
    kept(keys[i], part.textContent ?? "");
    for (const [j, other] of editable.entries())
      if (j !== i && keys[j] === keys[i]) other.textContent = part.textContent;
  });
}
settings.addEventListener("change", () => {
  if (!settings.reportValidity()) return;
  showBusy(true);
  settings.submit();
});
settings.addEventListener("submit", () => showBusy(true));
addEventListener("pageshow", () => {
  // Back restores the fields as they were left, which is not as this page was made.
  settings.reset();
  showBusy(false);
  if (kept("print") && !kept("print", "")) print();
});
