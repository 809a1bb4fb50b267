// The worksheet's one button. The Content-Security-Policy allows no inline handler.
document.querySelector("#print")?.addEventListener("click", () => print());
