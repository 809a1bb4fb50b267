"""Browser tabs that go from one test to the next, since a new one costs far more."""

from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.sync_api import Error, Page

from tests.browser.support import WATCH_CANVAS, ask_site
from tests.support import SUB_PATH

LOCAL = ("http://127.0.0.1:", "blob:", "data:", "file:")


class Tab:
    """In a context of its own. It notes script errors, blocked resources and outside requests."""

    # A page that has no script, and so stores nothing.
    BLANK = "/api/internal/waiting"

    def __init__(self, browser, server):
        self.server, self.faults, self.reusable = server, [], True
        self.context = browser.new_context(base_url=server)
        self.context.add_init_script(WATCH_CANVAS)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on(
            "console",
            lambda said: "Content Security" in said.text and self.faults.append(said.text),
        )
        page.on("request", self._note)
        # What these do cannot be undone.
        for owner, name in ((page, "add_init_script"), (page, "on"), (page.clock, "install")):
            setattr(owner, name, self._spoiling(getattr(owner, name)))

    def _note(self, request):
        if not request.url.startswith(LOCAL):
            self.faults.append(request.url)
        # Another site's storage would outlast `clean`.
        if request.url.startswith(("http", "file")) and not request.url.startswith(
            self.server + "/"
        ):
            self.reusable = False

    def _spoiling(self, method):
        def spoil(*arguments, **named):
            self.reusable = False
            return method(*arguments, **named)

        return spoil

    def clean(self):
        """Makes it as new and says so, or else closes it."""
        with suppress(Error):
            if self.reusable:
                self.page.unroute_all(behavior="ignoreErrors")
                self.page.goto(self.BLANK)
                self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
                self.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
                self.page.mouse.move(0, 0)
                self.context.clear_cookies()
                self.context.clear_permissions()
                return True
        self.context.close()
        return False


class SiteTab(Tab):
    """A tab on a static site, for tests that were written for a server."""

    BLANK = "/licences.txt"

    def __init__(self, browser, site):
        super().__init__(browser, site)
        self.page.__class__ = _SitePage
        self.page.site = site


class _SitePage(Page):
    """It takes a path such as `/learn` to be under the site, and not at the top of its host."""

    def goto(self, url, **options):
        if url.startswith("/") and not url.startswith(SUB_PATH):
            url = self.site + url
        response = super().goto(url, **options)
        # A server sends a page for paper whole, but a site makes it after it has arrived.
        self.wait_for_selector("main.making", state="detached")
        return response

    @property
    def request(self):
        return SimpleNamespace(get=self._send, post=self._send)

    def _send(self, path, data=None):
        """A request for the API goes to the site's Python, by way of another tab."""
        if not urlsplit(path).path.startswith("/api/"):
            return self.context.request.get(path)
        with self.context.new_page() as other:
            other.goto(f"{self.site}/embed/")
            return ask_site(other, "POST" if data else "GET", path, data)
