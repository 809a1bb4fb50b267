/** `webviz/web/site/building.py` writes this at the top of a site's scripts. See `types.js`. */
declare const SETTINGS: import("./types.js").PageSettings & import("./types.js").WorkerSettings;
