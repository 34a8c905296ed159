// A long fraction is shown folded. A click unfolds and copies it, and a selection copies it whole.

import { closest } from "./dom";

const whole = (button: Element) => button.closest("data")?.value ?? "";

export function unfold(event: MouseEvent) {
  const button = closest(event.target, "[data-unfold]");
  if (!button) return;
  const folded = button.dataset.unfold;
  button.dataset.unfold = folded ? "" : (button.textContent ?? "");
  button.textContent = folded || whole(button);
  if (!folded) navigator.clipboard?.writeText(whole(button)).catch(() => undefined);
}

export function copyWhole(event: ClipboardEvent) {
  const selection = getSelection();
  const buttons = [...document.querySelectorAll("[data-unfold]")];
  const selected = buttons.filter((button) => selection?.containsNode(button, true));
  if (!selection || selection.isCollapsed || !selected.length) return;
  let text = String(selection);
  for (const button of selected) text = text.replace(button.textContent ?? "", whole(button));
  event.clipboardData?.setData("text/plain", text);
  event.preventDefault();
}
