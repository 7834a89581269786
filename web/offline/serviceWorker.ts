// Lets the page work offline. The build puts `release` before this text, so each release has a
// service worker of its own, which holds the one page that fits its files.

declare const release: { id: string; page: string; assets: string[] };

interface LongEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface RequestEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The page's types do not know a service worker's scope. */
const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: LongEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: RequestEvent) => void): void;
};

const root = scope.registration.scope;
/** One host may have several copies of the site. */
const cachePrefix = `dagfold ${root} `;
/** A tab that stays open still needs the files of the release that it started with. */
const keptReleases = 3;
const patienceMs = 3000;

async function install(): Promise<void> {
  await (await caches.open(cachePrefix + release.id)).addAll(release.assets);
  await scope.skipWaiting();
}

async function activate(): Promise<void> {
  // They are listed oldest first.
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cachePrefix + release.id,
  );
  await Promise.all(older.slice(0, 1 - keptReleases).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** The newest page while the host answers, so that an update needs no more than a reload. */
async function page(request: Request): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  if (response && response.status < 500) return response;
  return new Response(release.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** An asset's name holds a hash of its contents, so any release's copy is right. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === root || address === `${root}index.html`) event.respondWith(page(event.request));
  else if (address.startsWith(`${root}assets/`)) event.respondWith(asset(event.request));
});
