// The controls of a page to print. The Content-Security-Policy allows no inline handler.
document.querySelector("#print")?.addEventListener("click", () => print());
const settings = document.querySelector("form");
settings?.addEventListener("change", () => settings.requestSubmit());
const showBusy = (/** @type {boolean} */ busy) =>
  document.querySelector("nav")?.toggleAttribute("aria-busy", busy);
settings?.addEventListener("submit", () => showBusy(true));
addEventListener("pageshow", () => showBusy(false));
