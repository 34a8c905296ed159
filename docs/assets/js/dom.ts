// Small helpers over the page.

import morphdom from "morphdom";

export function part<T extends HTMLElement>(parent: ParentNode, selector: string): T {
  const found = parent.querySelector<T>(selector);
  if (!found) throw new Error(`No ${selector}`);
  return found;
}

export function closest<T extends HTMLElement>(target: EventTarget | null, selector: string) {
  return target instanceof Element ? target.closest<T>(selector) : null;
}

/** Bring `target`'s children in line with new markup, leaving focus, folds and typing alone. */
export function morph(target: HTMLElement, source: Element) {
  morphdom(target, source, {
    childrenOnly: true,
    onBeforeElUpdated(shown, wanted) {
      if (shown.matches("[data-brush], [type=range]:focus")) return false;
      if (shown.matches("details[open]")) wanted.setAttribute("open", "");
      if (shown.matches("input[name], textarea[name]")) {
        (wanted as HTMLInputElement).value = (shown as HTMLInputElement).value;
      }
      return (
        shown.matches("input") ||
        !shown.isEqualNode(wanted) ||
        !!shown.querySelector("[type=range]")
      );
    },
  });
}

/** A <div> holding markup that our own Python has escaped. */
export function parse(html: string): HTMLElement {
  return Object.assign(document.createElement("div"), { innerHTML: html });
}

export function save(bytes: Uint8Array<ArrayBuffer>, filename: string) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
