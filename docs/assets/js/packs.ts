// Gzipped zips of Python files: fetched ahead when a page asks, or else when Python needs them.

import { gunzipSync, unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { Reply } from "./protocol";

export interface Manifest {
  index: string;
  script: string;
  lock: object;
  stdlib: string;
  gecko: string;
  modulePacks: Record<string, { url: string; modules: string[] }>;
  filePacks: { url: string; sizes: Record<string, number> }[];
}

type Files = Record<string, Uint8Array>;
// biome-ignore lint/suspicious/noExplicitAny: Pyodide does not type the nodes of its file system.
type FileSystem = PyodideAPI["FS"] & Record<string, any>;

const EIO = 29;

/** A page starts its worker before it can listen, so replies wait until it has spoken. */
let held: Reply[] | undefined = [];
addEventListener(
  "message",
  () => {
    for (const message of held ?? []) postMessage(message);
    held = undefined;
  },
  { once: true },
);

export const reply = (message: Reply) => (held ? held.push(message) : postMessage(message));
export const address = (name: string) => new URL(name, import.meta.url).href;

/** Tell the page, which ends this worker. A file that is gone means a newer release. */
export function fail(status?: number): never {
  reply({ failed: "Part of Python could not be downloaded.", gone: status === 404 });
  throw new Error("Download failed");
}

export async function download(name: string): Promise<Response> {
  const response = await fetch(address(name)).catch(() => fail());
  reply({ fetched: address(name) });
  return response.ok ? response : fail(response.status);
}

export async function fetchPack(name: string): Promise<Files> {
  const body = (await download(name)).body?.pipeThrough(new DecompressionStream("gzip"));
  return unzipSync(new Uint8Array(await new Response(body).arrayBuffer().catch(() => fail())));
}

/** Python cannot wait for a promise in the middle of an import, but a worker may block. */
function fetchPackNow(name: string): Files {
  const request = new XMLHttpRequest();
  reply({ downloading: true });
  try {
    request.open("GET", address(name), false);
    request.responseType = "arraybuffer";
    request.send();
    reply({ fetched: address(name) });
    return unzipSync(gunzipSync(new Uint8Array(request.response)));
  } catch {
    return fail(request.status);
  } finally {
    reply({ downloading: false });
  }
}

export class Packs {
  private readonly installed = new Set<string>();

  constructor(
    private readonly manifest: Manifest,
    private readonly fs: FileSystem,
    readonly folder: string,
  ) {
    for (const pack of manifest.filePacks) this.stub(pack.url, pack.sizes);
  }

  write(url: string, files: Files, folder = this.folder) {
    if (this.installed.has(url)) return;
    this.installed.add(url);
    for (const [path, bytes] of Object.entries(files)) this.create(`${folder}/${path}`, bytes);
  }

  /** Install the pack that holds a module, and say whether one does. */
  provide(module: string): boolean {
    const pack = Object.values(this.manifest.modulePacks).find((p) => p.modules.includes(module));
    if (pack && !this.installed.has(pack.url)) this.write(pack.url, fetchPackNow(pack.url));
    return pack !== undefined;
  }

  private readonly folders = new Set<string>();

  private create(full: string, bytes: Uint8Array) {
    const parent = full.slice(0, full.lastIndexOf("/"));
    if (!this.folders.has(parent)) this.fs.mkdirTree(parent);
    this.folders.add(parent);
    const node = this.fs.create(full, 0o644);
    return Object.assign(node, { contents: bytes, usedBytes: bytes.length });
  }

  /** Files that can be listed at once, and are fetched when one is read. */
  private stub(url: string, sizes: Record<string, number>) {
    let files: Files | undefined;
    const contents = (path: string) => {
      try {
        files ??= fetchPackNow(url);
        return files[path];
      } catch {
        throw new this.fs.ErrnoError(EIO);
      }
    };
    for (const [path, usedBytes] of Object.entries(sizes)) {
      Object.defineProperties(this.create(`${this.folder}/${path}`, new Uint8Array()), {
        usedBytes: { value: usedBytes },
        contents: { get: () => contents(path) },
      });
    }
  }
}
