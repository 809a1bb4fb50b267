"""One HTML file that runs the Solve page's own modules, with no server and no network."""

from jinja2 import Environment, FileSystemLoader

from webviz import limits
from webviz.assets import TEMPLATES
from webviz.export.bundle import data_url, read_static, script, styles
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Parameters
from webviz.picture.chart import chart_of
from webviz.picture.network import VIS_NETWORK_JS
from webviz.picture.scene import scene_of, solve_scene
from webviz.picture.styles import KEY
from webviz.picture.teaching import concealed_figure
from webviz.query import Query, Search
from webviz.solve.answers import ladder_page

_VIEW_KEYS = ("view", "step", "by", "speed", "word", "ladder", "hide")
_SHEETS = ("base", "shell", "picture", "panels")
# The one module that talks to the server gives way to one that reads the data in the file.
_STAND_INS = {"shell/transport.js": "shell/transport-offline.js"}


def offline_page(library: Library, search: Search, parameters: Parameters) -> tuple[str, list[str]]:
    """The page, and the notices in it about what it leaves out."""
    scene = solve_scene(search)
    page = ladder_page(search, 0, limits.MAX_OFFLINE_LADDERS)
    if page["total"] != str(len(page["ladders"])):
        listed = f"This file lists only the first {counted(len(page['ladders']), 'ladder')}."
        scene["leftOut"] = [*scene["leftOut"], listed]
    view = {key: parameters[key] for key in _VIEW_KEYS if key in parameters}
    concealed = scene_of(search, concealed_figure(search)) if parameters.get("hide") else None
    chart = chart_of(library, search) if scene["trace"] else None
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    templates.globals["key"] = KEY
    html = templates.get_template("offline.html").render(
        data={"scene": scene, "page": page, "concealed": concealed, "chart": chart},
        address={**_query_fields(search.query), **view},
        styles=data_url("css", styles(_SHEETS)),
        scripts=[
            data_url("javascript", code)
            for code in (read_static("js/ui/theme.js"), VIS_NETWORK_JS.read_text("utf-8"))
        ],
        module=data_url("javascript", script(["solve/main.js"], _STAND_INS)),
    )
    return html, scene["leftOut"]


def _query_fields(query: Query) -> dict[str, str]:
    """All but the list, so that the page can say under which rules its answer holds."""
    lexicon = query.lexicon
    return {
        "start": query.start,
        "end": query.end,
        "endpoints": query.endpoints,
        "moves": ",".join(lexicon.moves),
        "ban": ",".join(sorted(lexicon.ban)),
        "add": ",".join(sorted(lexicon.add)),
    }
