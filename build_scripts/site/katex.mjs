// Typesets a JSON list of [TeX, display] pairs from standard input. Bad TeX stops the build.

import { readFileSync } from "node:fs";
import katex from "katex";

/** @type {[string, boolean][]} */
const formulas = JSON.parse(readFileSync(0, "utf8"));
const typeset = formulas.map(([tex, displayMode]) => katex.renderToString(tex, { displayMode }));
process.stdout.write(JSON.stringify(typeset));
