// Downloading Python. The page fetches every file once and hands it to each worker. A worker thus
// needs no network, and one can start even after the site has been updated or has gone offline.

const scriptURL = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

async function downloadFile([name, { url, integrity }]) {
  const get = async (cache) => (await fetch(url, { integrity, cache })).arrayBuffer();
  try {
    // The second attempt bypasses the browser's cache, which may hold a stale or broken copy.
    return [name, await get("default").catch(() => get("reload"))];
  } catch {
    const file = url.split("/").pop();
    throw new Error(`The file ${file} did not arrive whole. Check your connection.`);
  }
}

export async function downloadPython() {
  if (location.protocol === "file:") throw new Error("It needs a web server: run npm start.");
  if (typeof WebAssembly !== "object") throw new Error("This browser has WebAssembly turned off.");
  const files = Object.fromEntries(await Promise.all(Object.entries(LAB.files).map(downloadFile)));
  return {
    ...files,
    loader: scriptURL(files.loader),
    glue: scriptURL(files.glue),
    worker: scriptURL(files.worker),
    wasm: await WebAssembly.compile(files.wasm),
    indexURL: new URL("./", location.href).href,
    lockFile: LAB.lockFile,
  };
}
