"""One HTML file that runs the Solve page's own modules, with no server and no network."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape

from webviz import limits
from webviz.export.templates import render
from webviz.frontend.bundle import (
    ON_EVERY_PAGE,
    data_url,
    read_static,
    script,
    styles,
    without_comments,
)
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters
from webviz.library.query import Query
from webviz.library.search import Search
from webviz.library.store import Store
from webviz.picture.contents import contents_naming, contents_of
from webviz.picture.graph_layout import graph_layout_of
from webviz.picture.network import VIS_NETWORK_JS
from webviz.picture.scene import solve_scene
from webviz.picture.teaching import concealed_contents
from webviz.solve.answers import ladder_page, longer_through_each
from webviz.solve.view import View
from webviz.text.names import joined
from webviz.text.numerals import counted
from webviz.text.sentences import phrase

# The parameters that say what is shown of the answer. The file opens as they say.
_VIEW_KEYS = ("view", "step", "by", "speed", "word", "ladder", "from", "hide")
_SHEETS = ("colours", "base", "shell", "picture", "panels", "solve", "presenting")


def offline_page(library: Library, view: View, parameters: Parameters) -> tuple[str, list[str]]:
    """The page, and the notices in it about what it leaves out."""
    # With no END, the file has the plain search, and the paths to the chosen node apart from it.
    search = view.with_nothing_chosen().search
    scene = solve_scene(search)
    page = ladder_page(search, 0, limits.MAX_OFFLINE_LADDERS)
    lists_all = page["total"] == str(len(page["ladders"]))
    lit = replace(view, hidden=False).lit(finished=True)

    notices = list(scene["leftOut"])
    if not lists_all:
        listed = counted(len(page["ladders"]), search.nouns.path)
        notices.append(f"This file lists only the first {listed}.")
    if view.verdict and not view.hidden:
        notices.append(
            f"This page was saved with your {search.nouns.path}, {joined(lit)}. {view.verdict}"
        )
    scene["leftOut"] = notices

    address = _address(view, parameters)
    # The file holds the lit ladder as the user's own if it cannot be found by its number.
    is_listed = any(ladder["nodes"] == lit for ladder in page["ladders"])
    if search.query.end and lit and (parameters.get("mine") or not is_listed):
        address["mine"] = joined(lit)

    # These stand in for the replies of the server.
    data: Json = {"scene": scene, "page": page, "longerThrough": longer_through_each(search)}
    if view.search.query.chosen:
        data["chosenScene"] = solve_scene(view.search)
    if view.search.query.chosen or (view.node and not lists_all):
        data["chosenPage"] = ladder_page(view.search, 0, limits.MAX_OFFLINE_LADDERS, view.node)
    if not _are_all_pills(view.search, lit):
        named = solve_scene(view.search, contents_naming(view.search, lit))
        data["named"] = {joined(lit, ","): named}
    data["concealed"] = solve_scene(search, concealed_contents(search)) if view.hidden else None
    data["graphLayout"] = graph_layout_of(library, search) if scene["trace"] else None

    html = offline_html(
        "offline.html",
        entry="solve/main.js",
        transport="shell/transport/offline.js",
        sheets=_SHEETS,
        data=data,
        address=address,
    )
    return html, notices


def _are_all_pills(search: Search, nodes: Iterable[str]) -> bool:
    contents = contents_of(search)
    return set(nodes) <= {contents.nodes[pill] for pill in contents.pills}


def _address(view: View, parameters: Parameters) -> dict[str, str]:
    """The parameters that the file opens with, since it has no address of its own."""
    query = view.search.query
    address = _query_fields(query)
    for key in _VIEW_KEYS:
        address[key] = parameters.get(key, "")
    address["list" if query.lexicon.source.has_words else "graph"] = query.lexicon.listed.id
    address["name"] = view.list_name
    return address


def offline_html(
    template: str,
    entry: str,
    transport: str,
    sheets: Iterable[str],
    *,
    draws: bool = True,
    **values: object,
) -> str:
    """A page with all its scripts and styles inside it.

    The one module that talks to the server gives way to `transport`, which reads the file instead.
    A page that `draws` a picture also needs vis-network.
    """
    classic_scripts = [without_comments(read_static("js/ui/theme.js"))]
    if draws:
        classic_scripts.append(VIS_NETWORK_JS.read_text("utf-8"))
    return render(
        template,
        **values,
        styles=data_url("text/css", styles(sheets)),
        scripts=[data_url("text/javascript", code) for code in classic_scripts],
        module=data_url(
            "text/javascript",
            script([*ON_EVERY_PAGE, entry], {"shell/transport/server.js": transport}),
        ),
    )


def notebook_html(search: Search) -> str:
    """The page in a frame, which keeps its styles and keys from the notebook around it."""
    page, _ = offline_page(Library(Store()), View(search), {})
    subject = phrase("{Subject}s", search.nouns)
    title = escape(f"{subject}: {search.query.title}")
    size = 'width="100%" height="820" style="border: 1px solid #8886; border-radius: 8px"'
    return f'<iframe title="{title}" {size} allow="fullscreen" srcdoc="{escape(page)}"></iframe>'


def _query_fields(query: Query) -> dict[str, str]:
    """The whole query but its list, so that the page can say under which rules its answer holds."""
    lexicon = query.lexicon
    return {
        "start": query.start,
        "end": query.end,
        "endpoints": query.endpoints,
        "track": query.track,
        "order": lexicon.order,
        "drawing": lexicon.drawing,
        "moves": ",".join(lexicon.moves),
        "ban": joined(sorted(lexicon.ban), ","),
        "add": ",".join(sorted(lexicon.add)),
    }
