// Inputs in the address, as ?randomizer.p=1/3&randomizer.n=12.

import type { Texts } from "./protocol";

/** Static hosts refuse long queries, so longer inputs go after the #, which is never sent. */
const MAX_QUERY = 1800;
/** Browsers ignore or refuse a page that rewrites its address too often. */
const BURST = 20;
const REFILL_MS = 400;

function parameters(url: URL | Location): [string, string][] {
  const fragment = url.hash.includes("=") ? url.hash.slice(1) : "";
  return [...new URLSearchParams(url.search), ...new URLSearchParams(fragment)];
}

export function readAddress(name: string, url: URL | Location = location): Map<string, string[]> {
  const texts = new Map<string, string[]>();
  for (const [key, text] of parameters(url)) {
    if (!key.startsWith(`${name}.`)) continue;
    const field = key.slice(name.length + 1);
    texts.set(field, [...(texts.get(field) ?? []), text]);
  }
  return texts;
}

const unwritten = new Map<string, Texts>();
let page = "";
let spent = 0;

export function writeAddress(name: string, texts: Texts) {
  if (page !== location.pathname) unwritten.clear();
  page = location.pathname;
  unwritten.set(name, texts);
  flush();
}

function flush() {
  if (spent >= BURST || !unwritten.size || page !== location.pathname) return;
  if (!spent++) refill();
  const pairs = parameters(location).filter(([key]) => !unwritten.has(key.split(".")[0]));
  for (const [name, texts] of unwritten) {
    for (const [field, list] of Object.entries(texts)) {
      for (const text of list) pairs.push([`${name}.${field}`, text]);
    }
  }
  unwritten.clear();
  const query = String(new URLSearchParams(pairs)).replace(/%(2F|2C|3A)/g, decodeURIComponent);
  history.replaceState(history.state, "", `${page}${query.length > MAX_QUERY ? "#" : "?"}${query}`);
}

function refill() {
  setTimeout(() => {
    if (--spent) refill();
    flush();
  }, REFILL_MS);
}
