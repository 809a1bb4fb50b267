"""The product as a static site: a folder of files that needs no server of ours.

The site runs the same Flask application as the server does, but in the visitor's browser, on
Pyodide. A page sends its requests to that in place of the network: see `static/js/site/`.

    On the teacher's computer
        contents.py        what the teacher puts in
        building.py        all the site's files
        packing.py         Python and its libraries as one of those files
        first_replies.py   the replies that a page needs before Python has started
        folder.py          writes the files, for `webviz make site`
        zip_route.py       sends them as a zip, for the Teach page

    In the browser
        in_browser.py      takes a request from the worker, and gives the reply
        browser_store.py   the visitor's own lists, graphs and lessons

    In both
        app.py             the application, and how it differs from the server's
        description.py     what the pages are told about the site
"""
