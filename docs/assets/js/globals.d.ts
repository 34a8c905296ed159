/** The names of the other bundles, which the build fills in. */
declare const FILES: { worker: string; editor: string };

/** The theme announces each page that it swaps in. */
declare const document$: { subscribe(observer: () => void): void };

interface Window {
  /** A worker that the page's head started, for the shell to take over. */
  earlyWorker?: Worker;
}
