"""What a site's pages, and its Python, are told about that site."""

from typing import NamedTuple

from webviz.library.parameters import Parameters


class Site(NamedTuple):
    """It is plain data, so that it can go to the browser as JSON."""

    # The teacher's lists and graphs, each with its `source`, as in `list=3fa9…`, and its `name`.
    lists: list[dict[str, str]]
    # The teacher's lessons, each with its `id` and its `title`.
    lessons: list[dict[str, str]]
    # The parameters that Learn and Teach open with, if their address has none.
    opening: Parameters
    # The path of the files that every site of this release has, as in `/static/3fa9…`.
    release: str = ""
    # The path of the files that only this site has. It holds a hash of the whole site.
    folder: str = ""
