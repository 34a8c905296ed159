// Keyboard and pointer handling for grids of buttons. It knows nothing of what they stand for.

import { closest } from "./dom";

/** A grid is one stop for Tab, and arrow keys move inside it. */
export function moveInGrid(event: KeyboardEvent) {
  const grid = closest(event.target, "[data-columns]");
  if (!grid) return;
  const squares = [...grid.children] as HTMLElement[];
  const usable = (square: HTMLElement) => square.matches("button:enabled");
  if (event.key === "Tab") {
    // From the grid's end, the browser's own move then leaves it.
    squares
      .filter(usable)
      .at(event.shiftKey ? 0 : -1)
      ?.focus({ preventScroll: true });
    return;
  }
  const columns = Number(grid.dataset.columns);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  let index = squares.indexOf(event.target as HTMLElement) + step;
  while (squares[index] && !usable(squares[index])) index += step;
  squares[index]?.focus();
}

/** Follow a drag that starts on a button of a paintable grid, and give the buttons it crossed. */
export function paint(start: PointerEvent, finish: (buttons: HTMLElement[]) => void) {
  const grid = closest(start.target, "[data-paint]");
  if (!grid || start.button) return;
  const crossed = new Set<HTMLElement>();
  let last = start;
  const cross = (event: PointerEvent) => {
    // A quick drag reports few positions, so look along the line between them.
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const steps = Math.ceil(Math.hypot(dx, dy) / 8) || 1;
    for (let i = 1; i <= steps; i++) {
      const under = document.elementFromPoint(
        last.clientX + (dx * i) / steps,
        last.clientY + (dy * i) / steps,
      );
      const button = closest(under, "[data-edit]");
      if (button && grid.contains(button)) crossed.add(button);
    }
    for (const button of crossed) button.classList.add("painting");
    last = event;
  };
  const drag = new AbortController();
  const end = (event: PointerEvent) => {
    drag.abort();
    if (event.type === "pointerup" && crossed.size) finish([...crossed]);
    else for (const button of crossed) button.classList.remove("painting");
  };
  cross(start);
  addEventListener("pointermove", cross, drag);
  addEventListener("pointerup", end, drag);
  addEventListener("pointercancel", end, drag);
}
