// The service worker of one release. It activates only after that release is fully cached, and only when the
// student accepts the update or has closed every page of the previous release.
import { registerRoute, setCatchHandler } from "workbox-routing";
import { getFiles, OfflineCache } from "../cache.ts";
import {
  fetchLatestManifest,
  getFileUrl,
  type Manifest,
  RELEASE_TAG_PATTERN,
  REVISION_PARAMETER,
} from "../manifest.ts";
import type { WorkerMessage } from "../messages.ts";
import { createOfflineResponse, createSitemapResponse } from "./responses.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE_MANIFEST: Manifest; // site/offline.py prepends it to this script

const site = new URL(self.registration.scope);
const version = { manifest: RELEASE_MANIFEST, python: location.search === "?python" };
const files = new Map(Object.entries(getFiles(version)));
const offlineCache = new OfflineCache(site);
const isLocal = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(site.hostname);

function getSitePath(url: URL): string {
  return decodeURIComponent(url.pathname.slice(site.pathname.length)).replace(/(^|\/)$/, "$1index.html");
}

/** `mkdocs serve` may now be serving this URL, and the author must not get a cached page. */
async function uninstallIfPreview(): Promise<void> {
  if (await fetchLatestManifest(site).catch(() => "unreachable")) return;
  await Promise.all([self.registration.unregister(), offlineCache.deleteAll()]);
}

async function getCachedResponse(path: string): Promise<Response | undefined> {
  const isPage = path.endsWith(".html");
  if (isPage && isLocal) await uninstallIfPreview();
  const response = await offlineCache.matchUrl(getFileUrl(site, path, files.get(path)![0]));
  if (!response || !isPage) return response;
  // An unchanged page was cached with the release tag of an earlier release.
  const text = await response.clone().text();
  const releaseTag = `<meta name="ml-release" content="${version.manifest.release}">`;
  return RELEASE_TAG_PATTERN.test(text)
    ? new Response(text.replace(RELEASE_TAG_PATTERN, releaseTag), response)
    : response;
}

/** Falls back to the network, which is safe because pages verify the files that they fetch. */
function registerCacheRoute(
  matches: (path: string, url: URL) => boolean,
  findResponse: (path: string, url: URL) => Promise<Response | undefined>,
) {
  registerRoute(
    ({ url }) => url.href.startsWith(site.href) && matches(getSitePath(url), url),
    async ({ url, request }) => (await findResponse(getSitePath(url), url)) ?? fetch(request),
  );
}

registerCacheRoute(
  (_, url) => url.searchParams.has(REVISION_PARAMETER),
  (_, url) => offlineCache.matchUrl(url),
);
registerCacheRoute((path) => files.has(path), getCachedResponse);
registerCacheRoute(
  (path) => files.has(`${path}/index.html`),
  async (_, url) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
registerCacheRoute(
  (path) => path === "sitemap.xml",
  async () => createSitemapResponse(site, [...files.keys()]),
);
// These names contain a hash. A tab of the previous release requests them after another tab has updated.
registerCacheRoute(
  (path) => /^assets\/mlcalc\/(parts|explanations|widgets|fonts|python)\//.test(path),
  (_, url) => offlineCache.matchUrl(url, true),
);
registerRoute(
  ({ request }) => request.mode === "navigate",
  ({ request }) => fetch(request),
);
setCatchHandler(async ({ request }) => (request.mode === "navigate" ? createOfflineResponse(site) : Response.error()));

async function handleMessage(message: WorkerMessage, port?: MessagePort): Promise<void> {
  if (message.kind === "describe") return port?.postMessage(version);
  if (message.kind === "take-over") return self.skipWaiting();
  const isOnlyClient = (await self.clients.matchAll()).length === 1;
  const { installing, waiting } = self.registration;
  if (isOnlyClient && message.release === version.manifest.release && !installing && !waiting)
    await offlineCache.deleteStaleEntries(version);
}

self.addEventListener("install", (event) => event.waitUntil(offlineCache.downloadMissing(version)));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([offlineCache.markForCleanup(), self.clients.claim()])),
);
self.addEventListener("message", (event) => event.waitUntil(handleMessage(event.data, event.ports[0])));
