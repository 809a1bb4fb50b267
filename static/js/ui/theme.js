// A plain script in the head, so that the right colours are set before the first paint.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;

  /** @param {string | null} chosen */
  const apply = (chosen) => {
    root.dataset.theme = chosen ?? (system.matches ? "dark" : "light");
    dispatchEvent(new Event("themechange"));
  };
  const remembered = () => {
    try {
      return localStorage.getItem("theme");
    } catch {
      return null;
    }
  };

  apply(remembered());
  system.addEventListener("change", () => apply(remembered()));
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#theme"))) return;
    const chosen = root.dataset.theme === "dark" ? "light" : "dark";
    apply(chosen);
    try {
      if ((chosen === "dark") === system.matches) localStorage.removeItem("theme");
      else localStorage.setItem("theme", chosen);
    } catch {
      // With storage blocked, the choice lasts until the page is left.
    }
  });
}
