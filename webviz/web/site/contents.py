"""What a teacher puts into a site: lessons, word lists and graphs, and nothing else of theirs."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.graph.given import GivenGraph
from webviz.graph.word_rules import word_graph
from webviz.learn.plan.model import Plan
from webviz.learn.plan.shelf import BUNDLED_LESSONS, bundled_plan, keep
from webviz.library.library import Library
from webviz.library.parameters import Parameters
from webviz.library.store import STORED_ID, Store
from webviz.web.site.description import Site
from webviz.words.wordlist import WordList

# A teacher may fill this share of a site's store. The rest is for the visitor.
_SHARE_OF_THE_STORE = 0.5


class Contents:
    """Collects what is to go into a site, in a library of its own that holds nothing else."""

    def __init__(self, teachers_library: Library, folder: str) -> None:
        self._teachers_library = teachers_library
        self.library = Library(Store(folder))
        self.site = Site(lists=[], lessons=[], opening={})

    def add_source(self, source: WordList | GivenGraph, name: str) -> None:
        """Adds a list or a graph, which every page will then offer under this name."""
        _require_within_limits(source, name)
        self.library.store.save(source, name)
        key = "graph" if isinstance(source, GivenGraph) else "list"
        offered = f"{key}={source.id}"
        if all(each["source"] != offered for each in self.site.lists):
            self.site.lists.append({"source": offered, "name": name})

    def add_lesson(self, plan: Plan) -> None:
        """Adds a lesson, with the lists and graphs that it runs on. Learn opens on the first."""
        bundled_names = [name for name in BUNDLED_LESSONS if bundled_plan(name) == plan]
        lesson_id = bundled_names[0] if bundled_names else self._keep_lesson(plan)
        if not self.site.opening:
            self._open_with({"lesson": lesson_id})

    def open_on(self, search: Parameters) -> None:
        """Has Learn open on this pair and list, in place of its first lesson's own."""
        for key, source in self._stored_sources_in(search):
            if key == "familiar":
                _require_within_limits(source, "Familiar words")
                self.library.store.save(source)
            else:
                self.add_source(source, search.get("name") or f"The lesson's {key}")
        self._open_with(search)

    def _open_with(self, parameters: Parameters) -> None:
        self.site = self.site._replace(opening={**parameters, **self.site.opening})

    def _keep_lesson(self, plan: Plan) -> str:
        for parameters in (plan.parameters, *(part.parameters for part in plan.parts)):
            for _key, source in self._stored_sources_in(parameters):
                _require_within_limits(source, parameters.get("name") or plan.title)
                self.library.add_unstored(source)
        lesson_id = keep(self.library, plan)
        if all(each["id"] != lesson_id for each in self.site.lessons):
            self.site.lessons.append({"id": lesson_id, "title": plan.title})
        return lesson_id

    def _stored_sources_in(
        self, parameters: Parameters
    ) -> Iterator[tuple[str, WordList | GivenGraph]]:
        """The teacher's lists and graphs that these parameters name by id, each with its key."""
        for key in ("list", "familiar", "graph"):
            value = parameters.get(key, "")
            if not STORED_ID.fullmatch(value):
                continue
            if key == "graph":
                yield key, self._teachers_library.given_graph(value)
            else:
                yield key, self._teachers_library.word_list({"list": value})

    def require_room(self) -> None:
        most = int(limits.MAX_SITE_STORE_BYTES * _SHARE_OF_THE_STORE)
        if sum(len(row.words) for row in self.library.store.rows()) > most:
            message = (
                f"These lists and graphs are too large for one site: the limit is "
                f"{most // limits.MB} MB when they are packed. Leave some out."
            )
            raise InputError("too-large", message)


@contextmanager
def new_contents(teachers_library: Library) -> Iterator[Contents]:
    """Empty contents, which last until the end of the block."""
    with TemporaryDirectory() as folder:
        yield Contents(teachers_library, folder)


def _require_within_limits(source: WordList | GivenGraph, name: str) -> None:
    """Refuses what the site would refuse if a visitor gave it."""

    def require(size: int, noun: str, most: int) -> None:
        if size > most:
            message = (
                f"{quoted(name)} has {size:,} {noun}. A site does its work in the visitor's "
                f"browser, so its limit is {most:,}."
            )
            raise InputError("too-large", message)

    if isinstance(source, GivenGraph):
        require(len(source), "nodes", limits.MAX_SITE_WORDS)
        require(len(source.graph.edges), "edges", limits.MAX_SITE_EDGES)
        return
    require(len(source), "words", limits.MAX_SITE_WORDS)
    for length, words in source.by_length.items():
        edges = word_graph(words, ("change",)).edges
        require(len(edges), f"edges between words of {length} letters", limits.MAX_SITE_EDGES)
