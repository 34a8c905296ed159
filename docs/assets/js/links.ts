// Links within one page. The theme would load the page afresh for these, and lose what was typed.

import { closest } from "./dom";
import type { Explorer } from "./explorer";

const explorers = () => document.querySelectorAll<Explorer>("gecko-explorer");

/** The path of the page on show, which the address runs ahead of when the reader goes back. */
let shown = location.pathname;

export function pageShown() {
  shown = location.pathname;
}

export function followInPlace(event: MouseEvent) {
  const link = closest<HTMLAnchorElement>(event.target, "a[href]");
  if (link?.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  const url = new URL(link.href);
  const target = [...explorers()].find((explorer) => explorer.isSetBy(url));
  const heading =
    explorers().length && document.getElementById(decodeURIComponent(url.hash.slice(1)));
  if (target) {
    history.pushState(history.state, ""); // So that Back returns to the reader's own inputs.
    target.follow(url);
    if (!target.contains(link)) target.scrollIntoView({ behavior: "smooth" });
  } else if (heading) {
    // Long inputs live after the #, and must stay there.
    if (!location.hash.includes("="))
      history.replaceState(history.state, "", location.search + url.hash);
    for (const toggle of document.querySelectorAll<HTMLElement>(
      ".md-toggle:is(#__drawer, #__search):checked",
    )) {
      toggle.click();
    }
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

export function returnInPlace(event: PopStateEvent) {
  const samePage = location.pathname === shown;
  pageShown();
  if (!samePage || !explorers().length) return;
  event.stopImmediatePropagation();
  for (const explorer of explorers()) explorer.restore();
}
