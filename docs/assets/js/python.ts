// The page's handle on a Python worker: calls, cancelling, and a fresh start when it fails.

import { keep } from "./offline";
import type { Call, Reply, Request, Update } from "./protocol";

/** How long a cancelled job may hold the worker before the worker is replaced. */
const WATCHDOG_MS = 3000;

export class Cancelled extends Error {}

interface Pending {
  call: Call;
  resolve: (result: never) => void;
  reject: (reason: Error) => void;
  onUpdate?: (update: Update) => void;
}

export class Python {
  /** Whether Python has started. */
  ready = false;
  /** Whether the last failure was a file that the host no longer has. */
  outdated = false;

  private worker?: Worker;
  private readonly pending = new Map<number, Pending>();
  private count = 0;
  private downloads = 0;
  private watchdog?: number;

  /** Start Python if it is not running, and fetch the packs that this page names. */
  start() {
    if (!this.worker) {
      const url = new URL(FILES.worker, import.meta.url).href;
      this.worker = window.earlyWorker ?? new Worker(url, { type: "module" });
      window.earlyWorker = undefined;
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.onerror = () => this.end(new Error("Python could not be loaded."));
      keep(url);
    }
    const packs = document.getElementById("gecko-page")?.dataset.packs;
    if (packs) this.send({ packs: packs.split(" ") });
  }

  call<T>(call: Call, signal?: AbortSignal, onUpdate?: (update: Update) => void): Promise<T> {
    const id = ++this.count;
    this.start();
    this.send({ id, call });
    signal?.addEventListener("abort", () => this.cancel(id));
    return new Promise((resolve, reject) =>
      this.pending.set(id, { call, resolve, reject, onUpdate }),
    );
  }

  /** End the worker, and with it every call. The next call starts another. */
  end(reason: Error) {
    this.discard();
    for (const { reject } of this.pending.values()) reject(reason);
    this.pending.clear();
  }

  private discard() {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.ready = false;
    this.downloads = 0;
    this.calm();
  }

  private send(request: Request) {
    this.worker?.postMessage(request);
  }

  private cancel(id: number) {
    const pending = this.pending.get(id);
    if (!pending) return;
    this.pending.delete(id);
    pending.reject(new Cancelled());
    this.send({ cancel: id });
    if (this.ready) this.watchdog ??= window.setTimeout(() => this.replace(), WATCHDOG_MS);
  }

  private calm() {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private replace() {
    if (this.downloads) return this.calm();
    this.discard();
    this.start();
    for (const [id, { call }] of this.pending) this.send({ id, call });
  }

  private receive(reply: Reply) {
    if ("ready" in reply) this.ready = true;
    else if ("cancelled" in reply) this.calm();
    else if ("fetched" in reply) keep(reply.fetched);
    else if ("downloading" in reply) {
      this.downloads += reply.downloading ? 1 : -1;
      this.calm();
    } else if ("failed" in reply) {
      this.outdated = reply.gone;
      this.end(new Error(reply.gone ? "The site has been updated." : reply.failed));
    } else if ("update" in reply) this.pending.get(reply.id)?.onUpdate?.(reply.update);
    else {
      const pending = this.pending.get(reply.id);
      this.pending.delete(reply.id);
      if ("error" in reply) pending?.reject(new Error(`Python failed: ${reply.error}`));
      else pending?.resolve(reply.result as never);
    }
  }
}

/** The one worker that every explorer uses, kept from page to page. */
export const shared = new Python();
