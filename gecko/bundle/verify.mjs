// Checks the files beside this one. Needs Node 18 or later, and nothing else.
//
//     node verify.mjs [--publication]
//
// It shares no code with generate.py: every value comes again from the binomial and
// hypergeometric formulas, in BigInt. With --publication, MANIFEST.sha256 must be present.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";

const DATA = ["results.json", "sequences.csv", "mapping.csv"];
const LISTED = ["README.md", "generate.py", "verify.mjs", ...DATA, "next-action.svg"];
const MANIFEST = "MANIFEST.sha256";
const MAX_N = 24;

/** @typedef {[bigint, bigint]} Ratio A fraction, as numerator and denominator. */
/** @typedef {(seen: number, bets: number) => Ratio} Law The chance of `bets` Bets in `seen` actions. */
/** @typedef {Record<string, string>} Texts */

class Mismatch extends Error {}

/** @type {(where: string, found: unknown, wanted: unknown) => never} */
const fail = (where, found, wanted) => {
  const show = (/** @type {unknown} */ value) => (JSON.stringify(value) ?? "nothing").slice(0, 200);
  throw new Mismatch(`${where}: found ${show(found)}, expected ${show(wanted)}`);
};

// Exact arithmetic

/** @type {(a: bigint, b: bigint) => Ratio} */
const ratio = (a, b) => {
  let [x, y] = [a < 0n ? -a : a, b];
  while (y) [x, y] = [y, x % y];
  return [a / x, b / x];
};
/** @type {(x: Ratio, y: Ratio) => Ratio} */
const plus = ([a, b], [c, d]) => ratio(a * d + c * b, b * d);
/** @type {(x: Ratio, y: Ratio) => Ratio} */
const times = ([a, b], [c, d]) => ratio(a * c, b * d);
/** @type {(x: Ratio, y: Ratio) => Ratio} */
const larger = (x, y) => (x[0] * y[1] > y[0] * x[1] ? x : y);
/** @type {(x: Ratio) => string} */
const print = ([a, b]) => (b === 1n ? `${a}` : `${a}/${b}`);
/** @type {(text: string) => Ratio} */
const parse = (text) => ratio(BigInt(text.split("/")[0]), BigInt(text.split("/")[1] ?? 1));
/** @type {(count: number) => number[]} */
const upTo = (count) => Array.from({ length: count }, (_, i) => i);
/** @type {(n: number, k: number) => bigint} */
const choose = (n, k) =>
  k < 0 || k > n ? 0n : upTo(k).reduce((c, i) => (c * BigInt(n - i)) / BigInt(i + 1), 1n);

// What the files should hold

/** @type {(p: Ratio, n: number) => Record<string, Law>} */
const laws = ([a, b], n) => {
  const [low, excess] = [Number((a * BigInt(n)) / b), (a * BigInt(n)) % b];
  /** @type {(quota: number, seen: number, bets: number) => Ratio} */
  const hypergeometric = (quota, seen, bets) =>
    ratio(choose(quota, bets) * choose(n - quota, seen - bets), choose(n, seen));
  return {
    independent: (seen, bets) =>
      ratio(
        choose(seen, bets) * a ** BigInt(bets) * (b - a) ** BigInt(seen - bets),
        b ** BigInt(seen),
      ),
    quota: (seen, bets) =>
      plus(
        times([b - excess, b], hypergeometric(low, seen, bets)),
        times([excess, b], hypergeometric(low + 1, seen, bets)),
      ),
  };
};

/**
 * The chance of one particular order of `bets` Bets in `seen` actions.
 * @type {(law: Law, seen: number, bets: number) => Ratio}
 */
const weight = (law, seen, bets) => times(law(seen, bets), [1n, choose(seen, bets)]);

/** @type {(law: Law, n: number) => Record<string, unknown>} */
const measures = (law, n) => {
  /** @type {(pick: (bet: Ratio, check: Ratio) => Ratio) => Ratio[]} */
  const overHistories = (pick) =>
    upTo(n).map((seen) =>
      upTo(seen + 1)
        .map((bets) => {
          const picked = pick(weight(law, seen + 1, bets + 1), weight(law, seen + 1, bets));
          return times(picked, [choose(seen, bets), 1n]);
        })
        .reduce(plus),
    );
  const betAfter = (/** @type {string} */ prefix) => {
    if (prefix.length >= n) return null;
    const bets = prefix.replaceAll("C", "").length;
    const [a, b] = weight(law, prefix.length, bets);
    return a ? print(times(weight(law, prefix.length + 1, bets + 1), [b, a])) : null;
  };
  const counts = upTo(n + 1).map((bets) => law(n, bets));
  const accuracy = overHistories(larger);
  return {
    sequence_counts: counts.reduce((sum, [a], bets) => sum + (a ? Number(choose(n, bets)) : 0), 0),
    bet_count_distribution: counts.map(print),
    marginal_by_position: overHistories((bet) => bet).map(print),
    accuracy_by_position: accuracy.map(print),
    bet_after_prefix: Object.fromEntries(
      ["", "B", "BCC", "CCC", "BBB"].map((x) => [x, betAfter(x)]),
    ),
    mean_accuracy: print(times(accuracy.reduce(plus), [1n, BigInt(n)])),
  };
};

// The checks

/** @type {(path: string, found: any, wanted: any) => void} */
const compare = (path, found, wanted) => {
  const kind = (/** @type {unknown} */ value) => Object.prototype.toString.call(value);
  if (wanted === null || typeof wanted !== "object" || kind(found) !== kind(wanted)) {
    if (found !== wanted) fail(`results.json, field ${path || "(all)"}`, found, wanted);
    return;
  }
  for (const key of new Set([...Object.keys(wanted), ...Object.keys(found)])) {
    compare(path ? `${path}[${key}]` : key, found[key], wanted[key]);
  }
};

/** @type {(text: string) => { p: Ratio, n: number }} */
const checkResults = (text) => {
  let found;
  try {
    found = JSON.parse(text);
  } catch (error) {
    throw new Mismatch(`results.json: ${error}`);
  }
  const { p: typed, n } = found?.inputs ?? {};
  const p = /^\d+(\/[1-9]\d*)?$/.test(typed) ? parse(String(typed)) : null;
  if (!p || p[0] > p[1])
    return fail("results.json, field inputs[p]", typed, "a fraction from 0 to 1");
  if (!Number.isInteger(n) || n < 1 || n > MAX_N)
    fail("results.json, field inputs[n]", n, `1 to ${MAX_N}`);
  /** @type {Record<string, any>} */
  const wanted = { format_version: 1, inputs: { p: print(p), n } };
  for (const [policy, law] of Object.entries(laws(p, n))) {
    for (const [field, value] of Object.entries(measures(law, n))) {
      wanted[field] = { ...wanted[field], [policy]: value };
    }
  }
  compare("", found, wanted);
  return { p, n };
};

/** @type {(name: string, text: string, header: string, count: number, row: (i: number) => string) => void} */
const checkRows = (name, text, header, count, row) => {
  const lines = text.split("\n");
  for (let i = 0; i <= count + 2; i++) {
    const wanted = i === 0 ? header : i <= count ? row(i - 1) : i === count + 1 ? "" : undefined;
    if (lines[i] !== wanted) fail(`${name}, ${i ? `row ${i}` : "header"}`, lines[i], wanted);
  }
};

/** @type {(texts: Texts) => { p: Ratio, n: number }} */
const checkData = (texts) => {
  const { p, n } = checkResults(texts["results.json"]);
  checkRows("mapping.csv", texts["mapping.csv"], "number,two_actions,three_actions", 100, (i) => {
    const number = i + 1;
    const size = number <= 40 ? "Small" : number <= 75 ? "Large" : "Check";
    return `${number},${number <= 30 ? "Bet" : "Check"},${size}`;
  });
  const both = Object.values(laws(p, n));
  const weights = upTo(n + 1).map((bets) => both.map((law) => print(weight(law, n, bets))).join());
  checkRows(
    "sequences.csv",
    texts["sequences.csv"],
    "sequence,bets,independent,quota",
    2 ** n,
    (i) => {
      let [sequence, bets] = ["", n];
      for (let bit = n - 1; bit >= 0; bit--) {
        sequence += "BC"[(i >> bit) & 1];
        bets -= (i >> bit) & 1;
      }
      return `${sequence},${bets},${weights[bets]}`;
    },
  );
  return { p, n };
};

/** @type {(text: string, digests: Texts) => void} */
const checkManifest = (text, digests) => {
  const waiting = new Set(LISTED);
  for (const [i, line] of text.replace(/\n$/, "").split("\n").entries()) {
    const [, digest, name] = /^([0-9a-f]{64}) {2}(.+)$/.exec(line) ?? [];
    if (!waiting.delete(name))
      fail(`${MANIFEST}, line ${i + 1}`, line, "a file of the bundle, once");
    if (digest !== digests[name]) fail(`${MANIFEST}, checksum of ${name}`, digests[name], digest);
  }
  for (const name of waiting) fail(`${MANIFEST}, entry for ${name}`, undefined, "its checksum");
};

// Proof that the checks can fail. Each corruption changes something for every p and N.

/** @type {(text: string | null, by?: bigint) => string} */
const nudge = (text, by = 1n) => print(plus(parse(text ?? "0"), [by, 1000n]));

/** @type {(change: (results: any) => unknown) => (text: string) => string} */
const inJson = (change) => (text) => {
  const results = JSON.parse(text);
  change(results);
  return JSON.stringify(results);
};

/** @type {(change: (lines: string[]) => unknown) => (text: string) => string} */
const inLines = (change) => (text) => {
  const lines = text.split("\n");
  change(lines);
  return lines.join("\n");
};

/** @typedef {[what: string, blamed: string, corrupt: (text: string) => string]} Corruption */

/** @type {Corruption[]} */
const DATA_CORRUPTIONS = [
  [
    "a sequence count that is one too high",
    "results.json, field sequence_counts[quota]",
    inJson((results) => results.sequence_counts.quota++),
  ],
  [
    "a quota that ignores what it has dealt",
    "results.json, field bet_after_prefix[quota][CCC]",
    inJson(({ bet_after_prefix: { independent, quota } }) => {
      quota.CCC = quota.CCC === independent.CCC ? nudge(quota.CCC) : independent.CCC;
    }),
  ],
  [
    "a wrong mean accuracy",
    "results.json, field mean_accuracy[quota]",
    inJson(({ mean_accuracy: mean }) => Object.assign(mean, { quota: nudge(mean.quota) })),
  ],
  [
    "weight moved between two sequences, with the total kept",
    "sequences.csv, row 1",
    inLines((lines) => {
      lines[1] = lines[1].replace(/[^,]+$/, (quota) => nudge(quota));
      lines[2] = lines[2].replace(/[^,]+$/, (quota) => nudge(quota, -1n));
    }),
  ],
  ["a duplicate sequence", "sequences.csv, row 2", inLines((lines) => lines.copyWithin(2, 1, 2))],
  [
    "a Bet band that ends at 31",
    "mapping.csv, row 31",
    (text) => text.replace("31,Check", "31,Bet"),
  ],
  [
    "a Large band that ends at 74",
    "mapping.csv, row 75",
    (text) => text.replace("75,Check,Large", "75,Check,Check"),
  ],
];

/** @type {Corruption[]} */
const MANIFEST_CORRUPTIONS = [
  [
    "a wrong checksum",
    `${MANIFEST}, checksum`,
    (text) => (text[0] === "0" ? "1" : "0") + text.slice(1),
  ],
  ["a missing entry", `${MANIFEST}, entry`, inLines((lines) => lines.shift())],
  ["a repeated entry", `${MANIFEST}, line 2`, inLines((lines) => lines.unshift(lines[0]))],
  ["a file from outside the bundle", `${MANIFEST}, line 1`, (text) => text.replace("  ", "  ../")],
];

/** @type {(corruptions: Corruption[], texts: Texts, check: (texts: Texts) => unknown) => void} */
const requireRejection = (corruptions, texts, check) => {
  for (const [what, blamed, corrupt] of corruptions) {
    const name = blamed.split(",")[0];
    let message = "no complaint";
    try {
      check({ ...texts, [name]: corrupt(texts[name]) });
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      message = error.message;
    }
    if (!message.startsWith(blamed)) fail(`verify.mjs, given ${what}`, message, blamed);
    console.log(`ok    rejects ${what}`);
  }
};

const beside = (/** @type {string} */ name) => new URL(name, import.meta.url);
const read = (/** @type {string} */ name) =>
  existsSync(beside(name)) ? readFileSync(beside(name)) : fail(name, undefined, "the file");

const verify = (/** @type {string[]} */ flags) => {
  for (const flag of flags) if (flag !== "--publication") fail("arguments", flag, "--publication");
  const texts = Object.fromEntries(DATA.map((name) => [name, read(name).toString()]));
  const { p, n } = checkData(texts);
  console.log(`ok    every field and row, for p = ${print(p)} and N = ${n}`);
  requireRejection(DATA_CORRUPTIONS, texts, checkData);

  if (!flags.length && !existsSync(beside(MANIFEST))) {
    console.log(`skip  no ${MANIFEST}: fine for development only, and --publication requires it`);
    return;
  }
  const manifest = read(MANIFEST).toString();
  const sha256 = (/** @type {string} */ name) =>
    createHash("sha256").update(read(name)).digest("hex");
  const digests = Object.fromEntries(LISTED.map((name) => [name, sha256(name)]));
  checkManifest(manifest, digests);
  console.log(`ok    the checksums of ${LISTED.length} files`);
  requireRejection(MANIFEST_CORRUPTIONS, { [MANIFEST]: manifest }, (damaged) =>
    checkManifest(damaged[MANIFEST], digests),
  );
};

try {
  verify(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Mismatch)) throw error;
  console.error(`FAIL  ${error.message}`);
  process.exitCode = 1;
}
