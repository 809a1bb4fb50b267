"""One HTML file that runs the Solve page's own modules, with no server and no network.

Each module becomes a `data:` URL. Such a module cannot import `./a.js`, so imports are
rewritten to bare names, and an import map says where each name leads. That map also swaps
the one module that talks to the server for one that reads the data in the file.
"""

import posixpath
import re
from base64 import b64encode

from jinja2 import Environment, FileSystemLoader

from webviz import limits
from webviz.assets import STATIC, TEMPLATES
from webviz.numerals import counted
from webviz.picture.network import VIS_NETWORK_JS
from webviz.picture.scene import scene_of, solve_scene
from webviz.picture.teaching import concealed_figure
from webviz.query import Parameters, Search
from webviz.solve.answers import ladder_page

_IMPORT = re.compile(r'^(import [^;"]*?)"(\.[^"]+)";', re.MULTILINE)
_STAND_INS = {"shell/transport.js": "shell/transport-offline.js"}
_VIEW_KEYS = ("step", "by", "speed", "word", "ladder", "hide")
_SHEETS = ("base", "shell", "picture", "panels")


def offline_page(search: Search, parameters: Parameters) -> tuple[str, list[str]]:
    """The page, and the notices in it about what it leaves out."""
    scene = solve_scene(search)
    page = ladder_page(search, 0, limits.MAX_OFFLINE_LADDERS)
    if page["total"] != str(len(page["ladders"])):
        scene["leftOut"].append(
            f"This file lists only the first {counted(len(page['ladders']), 'ladder')}."
        )
    view = {key: parameters[key] for key in _VIEW_KEYS if key in parameters}
    concealed = scene_of(search, concealed_figure(search)) if parameters.get("hide") else None
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    html = templates.get_template("offline.html").render(
        data={"scene": scene, "page": page, "concealed": concealed},
        address={"start": scene["start"], "end": scene["end"], **view},
        styles=_data_url("css", "".join(_read(f"css/{name}.css") for name in _SHEETS)),
        scripts=[
            _data_url("javascript", code)
            for code in (_read("js/ui/theme.js"), VIS_NETWORK_JS.read_text("utf-8"))
        ],
        modules=_modules("solve/main.js"),
    )
    return html, scene["leftOut"]


def _modules(entry: str) -> dict[str, str]:
    """Every module that `entry` needs, by its path under `static/js`."""
    modules: dict[str, str] = {}

    def include(name: str) -> str:
        def bare(match: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            return f'{match[1]}"{include(path)}";'

        if name not in modules:
            modules[name] = ""
            source = _read(f"js/{_STAND_INS.get(name, name)}")
            modules[name] = _data_url("javascript", _IMPORT.sub(bare, source))
        return name

    include(entry)
    return modules


def _read(path: str) -> str:
    return (STATIC / path).read_text("utf-8")


def _data_url(kind: str, text: str) -> str:
    return f"data:text/{kind};charset=utf-8;base64,{b64encode(text.encode()).decode()}"
