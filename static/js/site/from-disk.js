// A browser runs no modules for a page that was opened from the disk, so a site cannot work there.
// This is a plain script, which it does run, and it says so.
if (location.protocol === "file:") {
  addEventListener("DOMContentLoaded", () => {
    const message = document.createElement("p");
    message.className = "from-disk";
    message.textContent =
      "This site works only from a web host, and not from your disk. To try it on this computer, " +
      "run “python -m http.server --bind 127.0.0.1” in its folder, and then open localhost:8000.";
    document.body.replaceChildren(message);
  });
}
