// Runs a Python script under Pyodide, with the checkout as its working folder.
//
//     node build_scripts/runtime/python.mjs SCRIPT [ARGUMENT...]
//
// `gecko` comes from the checkout, and NumPy from the copy that the site build unpacks.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [script, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1" },
  fsInit: async (fs, { sitePackages }) =>
    fs.writeFile(
      `${sitePackages}/sitecustomize.py`,
      readFileSync(new URL("sitecustomize.py", import.meta.url)),
    ),
});
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.FS.chdir("/project");
pyodide.pyimport("sitecustomize").started();
const sys = pyodide.pyimport("sys");
sys.path.extend(["/project", "/project/.build/numpy"]);
sys.argv = pyodide.toPy([script, ...rest]);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
