// Responses that the service worker generates.
import { getFileUrl } from "../manifest.ts";

const escapeUrl = (url: URL): string => url.href.replaceAll("&", "&amp;");

/** Instant navigation follows only URLs in the sitemap. The built sitemap is not cached: its dates change daily. */
export function createSitemapResponse(site: URL, paths: string[]): Response {
  const pages = paths.filter((path) => path.endsWith(".html") && !path.startsWith("assets/"));
  const urls = pages.map((path) => getFileUrl(site, path.replace(/(^|\/)index\.html$/, "$1")));
  const entries = urls.map((url) => `<url><loc>${escapeUrl(url)}</loc></url>`);
  return new Response(`<urlset>${entries.join("")}</urlset>`, { headers: { "Content-Type": "application/xml" } });
}

export function createOfflineResponse(site: URL): Response {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>You are offline</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><main style="font:1.1rem/1.6 system-ui;max-width:34rem;margin:3rem auto;padding:0 1rem">
<h1>You are offline</h1><p>This is not in your saved copy. Try again when you have a connection.</p>
<p><a href="${escapeUrl(site)}">Back to the course</a></p></main></html>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}
