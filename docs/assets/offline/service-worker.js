// Keeps what a reader has used, for return visits and offline use.
//
// Files under static/ are named by their content, and a page names the ones it needs. So they
// are served from the cache, pages come from the network when there is one, and no page ever
// runs with another release's files. The build defines RELEASE and IMMUTABLE above this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const STATIC = `${scope} static`;
const PAGES = `${scope} ${RELEASE}`;

const isStatic = (/** @type {string} */ url) => url.startsWith(`${scope}static/`);
const cacheFor = (/** @type {string} */ url) => caches.open(isStatic(url) ? STATIC : PAGES);

async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== STATIC && name !== PAGES)
      await caches.delete(name);
  }
  const cache = await caches.open(STATIC);
  for (const { url } of await cache.keys()) {
    if (!IMMUTABLE.includes(url.slice(scope.length))) await cache.delete(url);
  }
  await worker.clients.claim();
}

/** @type {(event: FetchEvent) => Promise<Response>} */
async function respond(event) {
  // A page is the same whatever inputs its address carries.
  const [url] = event.request.url.split(/[?#]/);
  const cache = await cacheFor(url);
  const kept = isStatic(url) && (await cache.match(url));
  if (kept) return kept;
  try {
    const response = await fetch(event.request, isStatic(url) ? undefined : { cache: "no-cache" });
    if (response.status === 200) event.waitUntil(cache.put(url, response.clone()));
    return response;
  } catch {
    return (await cache.match(url)) ?? Response.error();
  }
}

/** A visit's files that came before this worker did are still in the browser's own cache. */
async function keep(/** @type {string} */ url) {
  const cache = await cacheFor(url);
  await navigator.locks.request(url, async () => {
    if (await cache.match(url)) return;
    await cache.add(new Request(url, { cache: isStatic(url) ? "force-cache" : "no-cache" }));
  });
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled(event.data.map(keep))),
);
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(respond(event));
});
