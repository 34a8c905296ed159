// Bundles the site's scripts and styles. Reads its settings as JSON from standard input, and
// prints the names of the files that a page links to and of the npm packages used.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const { outdir, runtime, alias } = JSON.parse(readFileSync(0, "utf8"));

const packages = new Set();

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
const bundle = async (entry, options) => {
  const path = `docs/assets/${entry}`;
  const { metafile } = await build({
    entryPoints: [path],
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    outdir,
    alias,
    ...options,
  });
  for (const input of Object.keys(metafile?.inputs ?? {})) {
    const [, name] = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
    if (name) packages.add(name);
  }
  const outputs = Object.entries(metafile?.outputs ?? {});
  return basename(outputs.filter(([, output]) => output.entryPoint === path)[0][0]);
};

const worker = await bundle("js/worker.ts", {
  define: { RUNTIME: JSON.stringify(runtime) },
  external: ["node:*", "ws"],
});
const editor = await bundle("js/editor.ts");
const shell = await bundle("js/shell.ts", {
  define: { FILES: JSON.stringify({ worker, editor }) },
});
// Every browser that runs Pyodide reads WOFF2, so the older font formats are left out.
const styles = await bundle("css/site.css", {
  loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
});
console.log(JSON.stringify({ shell, styles, worker, packages: [...packages].sort() }));
