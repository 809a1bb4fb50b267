/** In the worker: downloads Python and our application, and starts them. */

import { download, downloadPyodide, sizeOfPyodide } from "../python/download.js";
import { startPyodide } from "../python/start.js";

const { site, runtime, python } = SETTINGS;
// The worker's script is in the site's own folder.
const ROOT = location.href.slice(0, location.href.lastIndexOf(site.folder));

// The archive is ours, so it need not be checked for paths that lead out of the folder.
const UNPACK = [
  "import site, tarfile",
  "with tarfile.open('/python.tar.zst', 'r|zst') as archive:",
  "    archive.extractall(site.getsitepackages()[0], filter='fully_trusted')",
].join("\n");

/** A file that Python needs could not be downloaded. */
export class NotDownloaded extends Error {}

/**
 * @param {(doing: string, share?: number) => void} onProgress It is also told of each job, later.
 * @returns Pyodide, and the `SiteServer` of `webviz/web/site/in_browser.py`.
 */
export async function startServer(onProgress) {
  const total = sizeOfPyodide(runtime) + python.size;
  let received = 0;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    if (received < total)
      onProgress("getting Python, which takes a while the first time", received / total);
    else onProgress("starting Python");
  }

  const { modules, largeFiles } = downloadPyodide(
    `${ROOT}/static/runtime/${runtime.version}`,
    count,
  );
  const ours = Promise.all([
    download(`${ROOT}/${python.path}`, count),
    download(`${ROOT}${site.folder}/published.json`),
    download(`${ROOT}${site.release}/vis-network.min.js`),
  ]);
  const downloads = Promise.all([ours, modules, largeFiles]).catch(() => {
    throw new NotDownloaded();
  });
  const starting = modules.then((scripts) => startPyodide(scripts, largeFiles));
  starting.catch(() => {}); // If a download has failed too, that is the cause to report.
  const [[archive, published, visNetwork]] = await downloads;
  const pyodide = await starting;

  pyodide.FS.writeFile("/python.tar.zst", new Uint8Array(archive));
  pyodide.runPython(UNPACK);
  pyodide.FS.unlink("/python.tar.zst");
  const settings = { site, address: ROOT, published: await new Response(published).json() };
  const { SiteServer } = pyodide.pyimport("webviz.web.site.in_browser");
  // A saved page has vis-network inside it. The site has that file anyway, so the archive lacks it.
  const visFile = String(pyodide.pyimport("webviz.picture.network").VIS_NETWORK_JS);
  pyodide.FS.mkdirTree(visFile.slice(0, visFile.lastIndexOf("/")));
  pyodide.FS.writeFile(visFile, new Uint8Array(visNetwork));
  return { pyodide, server: SiteServer(JSON.stringify(settings), onProgress) };
}
