// The script of every page.

import { closest, part } from "./dom";
import { Explorer } from "./explorer";
import { copyWhole, unfold } from "./fractions";
import { moveInGrid } from "./grids";
import { followInPlace, pageShown, returnInPlace } from "./links";
import { keep, keepWhatLoads, siteRoot } from "./offline";
import { Playground, playgroundLink } from "./playground";

function closeDrawer(event: KeyboardEvent) {
  if (event.key === "Escape") document.querySelector<HTMLElement>("#__drawer:checked")?.click();
}

function openInPlayground(event: MouseEvent) {
  const call = closest(event.target, "[data-playground]")?.parentElement;
  if (call) location.assign(playgroundLink(part(call, "pre").textContent ?? ""));
}

const THEME_WAIT_MS = 2500;

/** Resolves when an explorer has an answer, or the reader cannot be kept waiting any longer. */
function pythonSettled(): Promise<unknown> {
  return new Promise((resolve) => {
    if (!document.querySelector("gecko-explorer")) return resolve(null);
    addEventListener("gecko-settled", resolve, { once: true });
    for (const type of ["pointerenter", "focusin"]) {
      part(document, "header").addEventListener(type, resolve, { once: true });
    }
    setTimeout(resolve, THEME_WAIT_MS);
  });
}

/** The theme's script and its search index would compete with Python's start, so they follow it. */
async function loadTheme() {
  const { release, theme } = part(document, "#gecko-page").dataset;
  await pythonSettled();
  const script = Object.assign(document.createElement("script"), { src: siteRoot + theme });
  script.onload = () => {
    document.dispatchEvent(new Event("DOMContentLoaded")); // It waits for this, however late it is.
    // The theme swaps pages in without a reload. One from another release needs that reload.
    document$.subscribe(() => {
      if (part(document, "#gecko-page").dataset.release !== release) location.reload();
      pageShown();
      keep(location.href);
    });
  };
  document.body.append(script);
  keepWhatLoads();
}

customElements.define("gecko-explorer", Explorer);
customElements.define("gecko-playground", Playground);
addEventListener("click", followInPlace, { capture: true });
addEventListener("click", openInPlayground);
addEventListener("click", unfold);
addEventListener("copy", copyWhole);
addEventListener("keydown", moveInGrid);
addEventListener("keydown", closeDrawer);
addEventListener("popstate", returnInPlace);
loadTheme();
