# Publishes this repository's own site on GitHub Pages. docs/hosting.md says how to turn that on.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One upload at a time, so that an older one cannot finish last.
concurrency: site

jobs:
  make:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install -c requirements.lock .
      # To publish your own material, add --lesson, --words or --graph here.
      - run: webviz make site -o site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: make
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
