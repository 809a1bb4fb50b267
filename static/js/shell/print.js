// The controls of a page to print. The Content-Security-Policy allows no inline handler.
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

function linkFiles() {
  const fields = [...new FormData(settings)].map(([name, value]) => [name, String(value)]);
  for (const link of settings.querySelectorAll("a")) {
    const { format } = link.dataset;
    if (format) link.search = String(new URLSearchParams([...fields, ["format", format]]));
  }
}

// Pressing Print ends the typing of a number, and so loads the page again before the click arrives.
let isTyping = false;
printer.addEventListener(
  "pointerdown",
  () => isTyping && settings.checkValidity() && kept("print", "1"),
);
printer.addEventListener("click", () => print());
settings.addEventListener("input", () => {
  isTyping = true;
  linkFiles();
});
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
  linkFiles();
  showBusy(false);
  if (kept("print") && !kept("print", "")) print();
});
