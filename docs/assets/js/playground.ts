// <gecko-playground>: the reader's own Python, in a worker of its own that Stop can end.

import { closest, parse, part } from "./dom";
import type { Editor } from "./editor";
import { siteRoot } from "./offline";
import type { Update } from "./protocol";
import { Cancelled, Python } from "./python";

const DRAFT = `gecko-draft ${siteRoot}`;
const EARLIER_DRAFT = `gecko-earlier-draft ${siteRoot}`;

export const playgroundLink = (code: string) =>
  `${siteRoot}playground/#${new URLSearchParams({ code })}`;

export class Playground extends HTMLElement {
  private readonly python = new Python();
  private editor?: Editor;
  /** Whether the editor holds a link's code, untouched, and so has not replaced the draft. */
  private linked = false;
  private readonly listening = new AbortController();

  async connectedCallback() {
    const example = part(this, ".editor pre");
    try {
      const module: typeof import("./editor") = await import(
        new URL(FILES.editor, import.meta.url).href
      );
      const code = localStorage.getItem(DRAFT) ?? example.textContent ?? "";
      example.remove();
      this.editor = module.createEditor(
        part(this, ".editor"),
        code,
        () => this.edited(),
        () => this.run(),
      );
    } catch {
      return this.show("error", "The editor could not be loaded. Reload the page to try again.");
    }
    this.addEventListener("click", (event) =>
      this.act(closest(event.target, "[data-act]")?.dataset.act),
    );
    addEventListener("hashchange", () => this.openLink(), this.listening);
    this.show("live", "Run with Ctrl+Enter.");
    this.openLink();
    if (this.isConnected) this.python.start();
  }

  disconnectedCallback() {
    this.listening.abort();
    this.python.end(new Cancelled());
  }

  /** A link's code is shown, and never run until the reader asks. */
  private openLink() {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    if (code === null || !this.editor) return;
    const { editor } = this;
    this.editor = undefined;
    editor.code = code;
    this.editor = editor;
    this.linked = true;
    this.show("live", "This code came from a link. Read it before you run it.");
  }

  private edited() {
    if (!this.editor) return;
    if (this.linked) {
      const draft = localStorage.getItem(DRAFT);
      if (draft) localStorage.setItem(EARLIER_DRAFT, draft);
      history.replaceState(history.state, "", location.pathname);
      this.linked = false;
    }
    localStorage.setItem(DRAFT, this.editor.code);
  }

  private act(action?: string) {
    if (!this.editor) return;
    if (action === "run") this.run();
    if (action === "stop") {
      this.python.end(new Cancelled());
      part(this, "[data-act=run]").focus();
    }
    if (action === "link") {
      navigator.clipboard.writeText(playgroundLink(this.editor.code));
      part(this, ".words").textContent = "Link copied.";
    }
    if (action === "restore") {
      const [shown, wanted] = [this.editor.code, this.otherDraft() ?? ""];
      const keepShown = !this.linked;
      this.linked = false;
      history.replaceState(history.state, "", location.pathname);
      this.editor.code = wanted;
      if (keepShown) localStorage.setItem(EARLIER_DRAFT, shown);
      this.show(this.dataset.state ?? "live", "Your earlier draft is back.");
    }
  }

  private otherDraft() {
    return localStorage.getItem(this.linked ? DRAFT : EARLIER_DRAFT);
  }

  private async run() {
    if (!this.editor || this.dataset.state === "busy") return;
    part(this, ".output").replaceChildren();
    this.show("busy", "Running…");
    try {
      await this.python.call({ method: "execute", source: this.editor.code }, undefined, (update) =>
        this.print(update),
      );
      this.show(
        "live",
        part(this, ".output").querySelector(".error") ? "Ended with an error." : "Done.",
      );
    } catch (error) {
      if (error instanceof Cancelled) this.show("live", "Stopped.");
      else this.show("error", `${(error as Error).message} Run again to retry.`);
    }
  }

  private print({ output }: Update) {
    if (!output) return;
    const [kind, content] = output;
    const area = part(this, ".output");
    if (kind === "html") {
      const shown = parse(content);
      shown.querySelector("style[data-gecko]")?.remove();
      area.append(shown);
      return;
    }
    if (!area.lastElementChild?.matches(`pre.${kind}`)) {
      area.append(Object.assign(document.createElement("pre"), { className: kind }));
    }
    area.lastElementChild?.append(content);
  }

  private show(state: string, words: string) {
    this.dataset.state = state;
    part(this, ".words").textContent = words;
    part<HTMLButtonElement>(this, "[data-act=stop]").disabled = state !== "busy";
    part(this, "[data-act=restore]").hidden = !this.otherDraft();
  }
}
