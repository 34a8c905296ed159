// Runs Python off the page's thread. Long work goes in slices, so that newer input can cancel it.

import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyBuffer, PyGenerator } from "pyodide/ffi";
import { address, download, fail, fetchPack, type Manifest, Packs, reply } from "./packs";
import type { Call, Request } from "./protocol";

declare const RUNTIME: Manifest;

const STDLIB = "/lib/stdlib";

// Pyodide only logs a failed download and then waits for ever, so we watch its fetches.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const response = await Promise.resolve(source).catch(() => fail());
  if (!response.ok) fail(response.status);
  const copy = response.clone();
  started.then(() => keepWasm(copy)).catch(() => undefined);
  const headers = { "Content-Type": "application/wasm" }; // Not every host knows this type.
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return instantiate(typed ? response : new Response(response.body, { headers }), imports).catch(
    () => fail(),
  );
};

/** The service worker copies files from the browser's cache, which may refuse one this large. */
async function keepWasm(response: Response) {
  const cache = await caches.open(`${address("..")} static`);
  if (!(await cache.match(response.url))) await cache.put(response.url, response);
}

async function start() {
  const script = import(address(RUNTIME.script)).catch(() =>
    download(RUNTIME.script).then(() => fail()),
  );
  const stdlib = fetchPack(RUNTIME.stdlib);
  const gecko = fetchPack(RUNTIME.gecko);
  let packs: Packs | undefined;
  const pyodide = await loadPyodide({
    indexURL: address(RUNTIME.index),
    // The standard library goes in as plain files, which import faster than Pyodide's usual zip.
    stdLibURL: "data:,",
    env: { PYTHONPATH: STDLIB },
    lockFileContents: RUNTIME.lock as never,
    createPyodideModule: async (settings) => (await script).default(settings),
    fsInit: async (fs, { sitePackages }) => {
      const [library, files] = await Promise.all([stdlib, gecko]);
      packs = new Packs(RUNTIME, fs, sitePackages);
      packs.write(RUNTIME.stdlib, library, STDLIB);
      packs.write(RUNTIME.gecko, files);
    },
  });
  const installed = packs as Packs;
  reply({ fetched: address(RUNTIME.script) });
  pyodide
    .pyimport("browser_imports")
    .fetch_on_demand((name: string) => installed.provide(name), installed.folder);
  return { pyodide, packs: installed };
}

const started = start();
started.catch((error) => reply({ failed: `Python could not start: ${error}`, gone: false }));

/** Settles once Python and every pack that was asked for are in place. */
let ready: Promise<unknown> = started;
const asked = new Set<string>();
const wanted = new Set<number>();

function prefetch(name: string) {
  if (asked.has(name)) return;
  asked.add(name);
  const { url } = RUNTIME.modulePacks[name];
  const pack = fetchPack(url);
  reply({ downloading: true });
  ready = Promise.all([started, pack, ready]).then(([{ packs }, files]) => {
    packs.write(url, files);
    reply({ downloading: false });
  });
}

if (self.name) self.name.split(" ").forEach(prefetch);

/** Let waiting messages in. A resolved promise would not, and a timer is slower. */
const pause = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

async function perform(id: number, call: Call, pyodide: PyodideAPI): Promise<unknown> {
  const module =
    call.method === "execute" ? "browser_playground" : "gecko.explorers.framework.session";
  const python = pyodide.pyimport(module);
  try {
    switch (call.method) {
      case "execute":
        return python.run(call.source, (...output: ["text", string]) =>
          reply({ id, update: { output } }),
        );
      case "edit":
        return JSON.parse(
          python.edit(call.name, call.field, JSON.stringify(call.texts), call.index, call.action),
        );
      case "download": {
        const bytes: PyBuffer = python.download(
          call.name,
          JSON.stringify(call.texts),
          call.filename,
        );
        const copy = bytes.toJs();
        bytes.destroy();
        return copy;
      }
      case "run":
        return await relay(id, python.run(call.name, JSON.stringify(call.texts)));
    }
  } finally {
    python.destroy();
  }
}

async function relay(id: number, updates: PyGenerator) {
  try {
    while (wanted.has(id)) {
      const update = JSON.parse(updates.next().value);
      reply({ id, update });
      if (update.done) break;
      await pause();
    }
  } finally {
    updates.destroy();
  }
}

async function answer(id: number, call: Call) {
  wanted.add(id);
  await ready;
  const { pyodide } = await started;
  reply({ ready: true });
  await pause();
  try {
    if (wanted.has(id)) reply({ id, result: await perform(id, call, pyodide) });
  } catch (error) {
    console.error(error);
    const reason = String(error).trim().split("\n").at(-1) ?? "";
    reply(
      error instanceof pyodide.ffi.PythonError
        ? { id, error: reason }
        : { failed: "Python stopped.", gone: false },
    );
  } finally {
    wanted.delete(id);
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("packs" in data) data.packs.forEach(prefetch);
  else if ("call" in data) answer(data.id, data.call);
  else {
    wanted.delete(data.cancel);
    reply({ cancelled: data.cancel });
  }
};
