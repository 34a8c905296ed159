// Tells the service worker what this visit has used, so that it works again without a network.

export const siteRoot = new URL("..", import.meta.url).href;

const SETTLE_MS = 500;
const used = new Set<string>();
let timer: number | undefined;
let watching = false;

async function report() {
  // Service workers need HTTPS or localhost. Elsewhere the site works, but only online.
  if (!("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register(`${siteRoot}service-worker.js`).catch(() => undefined);
  (await navigator.serviceWorker.ready).active?.postMessage([...used]);
}

export function keep(url: string) {
  if (!url.startsWith(siteRoot)) return;
  used.add(url.split(/[?#]/)[0]);
  clearTimeout(timer);
  if (watching) timer = window.setTimeout(report, SETTLE_MS);
}

export function keepWhatLoads() {
  watching = true;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) keep(entry.name);
  }).observe({ type: "resource", buffered: true });
  navigator.serviceWorker?.addEventListener("controllerchange", report);
}
