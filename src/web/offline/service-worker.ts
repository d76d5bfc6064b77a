// Keeps the editor for when there is no server.
//
// The page always comes from the server if that answers, so no visit gets a stale build or a stale FILE. A build's code
// has its content in its names, so a page can only ever get its own. Each build has a cache, and an earlier one stays
// until every page that might need it has closed: a new worker never skips its wait, and nothing is reloaded.

/** From scripts/site-files.js. */
declare const BUILD: {
  readonly id: string;
  /** As it was built: `life web FILE` adds to the one that it serves. */
  readonly page: string;
  /** The hash of each other file, by its path. */
  readonly files: Readonly<Record<string, string>>;
};
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
/** One host may have the editor in several folders. */
const PREFIX = `zivot ${scope} `;
const OWN_CACHE = PREFIX + BUILD.id;

self.addEventListener('install', (event) => event.waitUntil(keepBuild()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).split(/[?#]/, 1)[0];
  if (path.startsWith('assets/')) event.respondWith(keptOrFetched(event.request));
  else if (mode === 'navigate' && ['', 'index.html'].includes(path))
    event.respondWith(fetchedOrKept(event.request, scope));
  else if (Object.hasOwn(BUILD.files, path)) event.respondWith(fetchedOrKept(event.request, scope + path));
});

/** The hashes refuse a host that is half-way through an upload. The page comes last, and so marks a cache as whole. */
async function keepBuild(): Promise<void> {
  const cache = await caches.open(OWN_CACHE);
  const requestOf = ([path, integrity]: [string, string]): Request =>
    new Request(scope + path, { integrity, cache: path.startsWith('assets/') ? 'default' : 'no-cache' });
  await cache.addAll(Object.entries(BUILD.files).map(requestOf));
  // These hold the page's security policy, and the isolation that lets the engines use threads.
  const served = [...(await fetch(scope, { cache: 'no-cache' })).headers];
  const headers = served.filter(([name]) => /^(content-security|cross-origin|referrer)-/.test(name));
  await cache.put(
    scope,
    new Response(BUILD.page, { headers: [...headers, ['content-type', 'text/html; charset=utf-8']] }),
  );
}

async function takeOver(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (!installing && !waiting)
    for (const name of await cacheNames()) if (name !== OWN_CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** From the newest build that has it, since the user's work may have been saved by that one. */
async function kept(url: string): Promise<Response | undefined> {
  for (const cacheName of (await cacheNames()).reverse()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function keptOrFetched(request: Request): Promise<Response> {
  return (await kept(request.url).catch(() => undefined)) ?? fetch(request);
}

async function fetchedOrKept(request: Request, url: string): Promise<Response> {
  const response = await fetch(request, { cache: 'no-cache' }).catch(() => Response.error());
  return response.type === 'error' || response.status >= 500 ? ((await kept(url)) ?? response) : response;
}

export type { BUILD };
