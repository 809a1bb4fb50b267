"""The route by which the Teach page saves a site as a zip."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Blueprint, Response

from webviz import effort, limits
from webviz.library.library import Library
from webviz.library.parameters import Parameters
from webviz.web.downloads import attachment
from webviz.web.running import call

blueprint = Blueprint("site", __name__)


@blueprint.get("/api/internal/site")
def site_zip() -> Response:
    return attachment(call(_zipped_site, "making a site"), "site", ".zip", "application/zip")


def _zipped_site(library: Library, parameters: Parameters) -> bytes:
    """A site whose Learn opens on the lesson, and on the search, that the parameters name."""
    from webviz.learn.plan.model import QUERY_KEYS
    from webviz.learn.plan.shelf import plan_in
    from webviz.web.site.building import site_files
    from webviz.web.site.contents import new_contents
    from webviz.web.site.folder import with_record

    plan = plan_in(library, parameters)
    search = {key: parameters[key] for key in (*QUERY_KEYS, "name") if key in parameters}
    if search:
        library.query(plan.on_page(search), needs_end=False)  # It refuses one that cannot be asked.
    effort.on_bytes(limits.MAX_UPLOAD_BYTES)  # A site is always a large job.
    with new_contents(library) as contents:
        contents.add_lesson(plan)
        contents.open_on(search)
        files = with_record(site_files(contents))

    archive = io.BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as zipped:
        for name, content in files.items():
            effort.goes_on()
            zipped.writestr(name, content)
    return archive.getvalue()
