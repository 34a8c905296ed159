// The script of every page.

import { closest, part } from "./dom";
import { Explorer } from "./explorer";
import { copyWhole, unfold } from "./fractions";
import { moveInGrid } from "./grids";
import { keep, keepWhatLoads, siteRoot } from "./offline";
import { Playground, playgroundLink } from "./playground";
import { shared } from "./python";

/** A link to this page that sets an explorer's inputs takes effect in place. */
function followInPlace(event: MouseEvent) {
  const link = closest<HTMLAnchorElement>(event.target, "a[href]");
  if (!link?.search || link.pathname !== location.pathname || event.ctrlKey || event.metaKey)
    return;
  for (const explorer of document.querySelectorAll<Explorer>("gecko-explorer")) {
    if (!explorer.follow(new URL(link.href))) continue;
    event.preventDefault();
    event.stopPropagation();
    if (!explorer.contains(link)) explorer.scrollIntoView({ behavior: "smooth" });
  }
}

function openInPlayground(event: MouseEvent) {
  const call = closest(event.target, "[data-playground]")?.parentElement;
  if (call) location.assign(playgroundLink(part(call, "pre").textContent ?? ""));
}

/** The theme swaps pages in without a reload. One from another release needs that reload. */
function arrived() {
  const { shell, styles } = part(document, "#gecko-page").dataset;
  if (siteRoot + shell !== import.meta.url || styles !== loadedStyles) location.reload();
  keep(location.href);
}

let loadedStyles: string | undefined;

function start() {
  loadedStyles = part(document, "#gecko-page").dataset.styles;
  customElements.define("gecko-explorer", Explorer);
  customElements.define("gecko-playground", Playground);
  addEventListener("click", followInPlace, { capture: true });
  addEventListener("click", openInPlayground);
  addEventListener("click", unfold);
  addEventListener("copy", copyWhole);
  addEventListener("keydown", moveInGrid);
  keepWhatLoads();
  document$.subscribe(arrived);
}

if (document.querySelector("meta[name=gecko-packs]")) shared.start();
if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
