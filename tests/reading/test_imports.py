"""A reader's library is loaded only for its own form, since in a browser each is a download."""

import subprocess
import sys

LIBRARIES = set("chardet openpyxl pyexpat regex segno tomli_w wcwidth xml yaml".split())
PROGRAM = r"""
import sys

from webviz.reading.graphs.reader import read_graph
from webviz.reading.mistaken import read_list_not_graph
from webviz.reading.report import Overrides

for encoding in ("utf-8", "utf-8-sig", "utf-16"):
    for words in ("cold\ncord\ncard\n", "b\xe4r\r\nf\xfcr\r\n\u043a\u043e\u0442\r\n"):
        read_list_not_graph(words.encode(encoding), Overrides(), cure="")
    read_graph("A B\nB C\nC K\xf6ln\n".encode(encoding))
print(*sys.modules)
"""


def test_a_plain_list_and_plain_edges_load_no_library_of_another_form():
    run = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert not LIBRARIES.intersection(run.stdout.split())
