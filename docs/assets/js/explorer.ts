// <gecko-explorer>: sends a form's texts to Python, and shows the HTML that comes back.

import { readAddress, writeAddress } from "./address";
import { closest, morph, parse, part, save } from "./dom";
import { paint } from "./grids";
import type { Texts, Update } from "./protocol";
import { Cancelled, shared as python } from "./python";

const PROGRESS_AFTER_MS = 300;

type State = "loading" | "busy" | "live" | "error";
type Control = HTMLInputElement;

export class Explorer extends HTMLElement {
  private readonly name = this.getAttribute("name") ?? "";
  /** The inputs as they stand. The controls follow this, not the other way round. */
  private texts: Texts = {};
  /** The inputs that the view answers. */
  private answered: Texts = {};
  private built: Texts = {};
  private remark = "";
  private job?: AbortController;
  private edits: Promise<unknown> = Promise.resolve();
  private touched = false;

  connectedCallback() {
    if (this.dataset.state !== "static") return;
    for (const control of this.controls()) {
      this.texts[control.name] = [...(this.texts[control.name] ?? []), control.value];
      const built = control.defaultValue ?? part<HTMLOptionElement>(control, "[selected]").value;
      this.answered[control.name] = [...(this.answered[control.name] ?? []), built];
    }
    this.built = this.answered;
    this.addEventListener("input", (event) => this.typed(event.target as Control));
    this.addEventListener("click", (event) => this.clicked(event));
    this.addEventListener("pointerdown", (event) => paint(event, (buttons) => this.edit(buttons)));
    this.addEventListener("submit", (event) => event.preventDefault());
    this.adopt(readAddress(this.name));
    this.run();
  }

  disconnectedCallback() {
    this.job?.abort();
  }

  isSetBy(url: URL): boolean {
    return readAddress(this.name, url).size > 0;
  }

  /** Take the inputs of a link to this page. */
  follow(url: URL) {
    this.adopt(readAddress(this.name, url));
    this.change({});
  }

  /** Take the inputs of the address, after the reader has gone back or forward. */
  restore() {
    this.texts = this.built;
    this.adopt(readAddress(this.name));
    this.run();
  }

  private get outdated() {
    return JSON.stringify(this.answered) !== JSON.stringify(this.texts);
  }

  private controls() {
    return this.querySelectorAll<Control>("form [name]");
  }

  private adopt(given: Map<string, string[]>) {
    const unknown = [...given.keys()].filter((field) => !Object.hasOwn(this.texts, field));
    for (const field of unknown) given.delete(field);
    this.remark = unknown.length
      ? `The link’s “${unknown[0].slice(0, 40)}” is not an input here.`
      : "";
    this.texts = { ...this.texts, ...Object.fromEntries(given) };
    this.fillControls();
  }

  private fillControls() {
    for (const control of this.controls()) {
      const text = this.texts[control.name][place(control).index] ?? "";
      if (control.value !== text) control.value = text;
    }
  }

  private typed(control: Control) {
    if (control.matches("[data-brush]")) return;
    const { field, index } = place(control);
    const text = control.dataset.format?.replace("{}", control.value) ?? control.value;
    this.remark = "";
    this.change({ [field]: this.texts[field].map((old, i) => (i === index ? text : old)) });
  }

  private change(changed: Texts) {
    this.texts = { ...this.texts, ...changed };
    this.touched = true;
    this.fillControls();
    writeAddress(this.name, this.texts);
    this.run();
  }

  private clicked(event: MouseEvent) {
    const button = closest<HTMLButtonElement>(event.target, "button");
    const { edit, set, download, stop, retry } = button?.dataset ?? {};
    if (!button) return;
    // A pointer's click on a paintable grid has been handled as a drag of no length.
    if (edit !== undefined && !(event.detail && button.closest("[data-paint]")))
      this.edit([button]);
    if (set) this.change({ [set]: [button.value] });
    if (download) this.download(download);
    if (stop !== undefined) {
      this.job?.abort();
      this.show("error", "Stopped.", true);
      part(this, "[data-retry]").focus();
    }
    if (retry !== undefined) {
      if (python.outdated) return location.reload();
      for (const other of document.querySelectorAll<Explorer>("gecko-explorer")) {
        if (other.dataset.state === "error") other.run();
      }
    }
  }

  /** Have Python apply an aid's action to its text. Edits go one at a time, in order. */
  private edit(buttons: HTMLElement[]) {
    const { field, index, box } = place(buttons[0]);
    const brush = buttons[0].closest("[data-paint]") && box.querySelector<Control>("[data-brush]");
    const action = [...(brush ? [brush.value] : []), ...buttons.map((b) => b.dataset.edit)].join(
      " ",
    );
    const apply = async (): Promise<void> => {
      const texts = this.texts[field];
      this.job?.abort();
      this.show(python.ready ? "busy" : "loading");
      const edited = await python.call<string[]>({
        method: "edit",
        name: this.name,
        field,
        texts,
        index,
        action,
      });
      if (!this.isConnected) return;
      // What the reader typed in the meantime wins.
      this.change(texts === this.texts[field] ? { [field]: edited } : {});
    };
    this.edits = this.edits.then(apply).catch((error) => this.failed(error));
  }

  private download(filename: string) {
    python
      .call<Uint8Array<ArrayBuffer>>({
        method: "download",
        name: this.name,
        texts: this.answered,
        filename,
      })
      .then((bytes) => save(bytes, filename))
      .catch((error) => this.failed(error));
  }

  private async run() {
    this.job?.abort();
    this.job = new AbortController();
    const [texts, job] = [this.texts, this.job];
    const began = python.ready ? performance.now() : undefined;
    this.show(python.ready ? "busy" : "loading");
    const slow = setTimeout(() => this.showProgress(), PROGRESS_AFTER_MS);
    try {
      await python.call({ method: "run", name: this.name, texts }, job.signal, (update) => {
        if (update.done) clearTimeout(slow);
        this.apply(update, texts, began);
      });
    } catch (error) {
      this.failed(error);
    } finally {
      clearTimeout(slow);
    }
  }

  private apply(update: Update, texts: Texts, began?: number) {
    const view = part(this, ".view");
    if (update.form) {
      const focused = closest(document.activeElement, "form [data-field]");
      const inside = this.contains(focused);
      morph(part(this, "form"), part(parse(update.form), "form"));
      // Adding or removing an entry can take away the button that did it.
      if (inside && document.activeElement === document.body) {
        [...this.controls()].findLast(({ name }) => name === focused?.dataset.field)?.focus();
      }
      this.fillControls();
    }
    // A view that already answers these inputs waits for the whole result, so that nothing moves.
    if (
      update.view !== undefined &&
      (update.done || this.outdated || view.querySelector(".behind"))
    ) {
      const fresh = parse(update.view);
      const unfinished = update.done ? [] : [...view.children].slice(fresh.children.length);
      for (const block of unfinished) {
        fresh.appendChild(block.cloneNode(true) as Element).classList.add("behind");
      }
      morph(view, fresh);
      this.answered = texts;
    }
    if (!update.done) {
      this.show("busy");
      if (update.progress) part<HTMLProgressElement>(this, "progress").value = update.progress;
    } else if (update.invalid) this.show("error", "Check the marked input.");
    else {
      const time =
        began === undefined
          ? ""
          : `, in ${Math.ceil(performance.now() - began).toLocaleString("en")} ms`;
      this.show("live", this.remark || `Worked out in your browser${time}.`);
      if (this.touched) this.announce(view);
    }
  }

  private announce(view: HTMLElement) {
    const headline = view.querySelectorAll(".figures:first-of-type :is(dt, dd)");
    const parts = headline.length ? [...headline] : [...view.children].slice(0, 1);
    const words = parts.map((element) => element.textContent).join(". ");
    part(this, ".announcement").textContent = words.slice(0, 400);
  }

  private failed(error: unknown) {
    if (!(error instanceof Cancelled)) this.show("error", (error as Error).message, true);
  }

  private showProgress() {
    part(this, "progress").hidden = false;
    part(this, "[data-stop]").hidden = false;
  }

  private show(
    state: State,
    words = state === "busy" ? "Working…" : "Starting Python…",
    retry = false,
  ) {
    const view = part(this, ".view");
    const { outdated } = this;
    this.dataset.state = state;
    view.toggleAttribute("data-stale", state !== "live");
    view.toggleAttribute("data-outdated", outdated);
    view.ariaBusy = String(state === "loading" || state === "busy");
    const staleness = outdated ? " The result below is for earlier inputs." : "";
    part(this, ".status .words").textContent = state === "busy" ? words : words + staleness;
    part(this, "[data-retry]").hidden = !retry;
    if (retry) part(this, ".announcement").textContent = words;
    if (state === "live" || state === "error") {
      this.dispatchEvent(new Event("gecko-settled", { bubbles: true }));
      part(this, "[data-stop]").hidden = true;
      Object.assign(part(this, "progress"), { hidden: true }).removeAttribute("value");
    }
  }
}

function place(element: HTMLElement) {
  const box = element.closest("[data-field]") as HTMLElement;
  return { box, field: box.dataset.field ?? "", index: Number(box.dataset.index) };
}
