// A release's manifest, as site/offline.py writes it, and downloads that are verified against it. Pages, the
// Python worker and the service worker all import this module, so it must not use the DOM.

export type FileTable = Record<string, [hash: string, bytes: number]>;

export interface Manifest {
  release: string;
  course: FileTable;
  python: FileTable;
}

export const MANIFEST_PATH = "release.json";
export const WORKER_PATH = "offline-worker.js";
export const REVISION_PARAMETER = "rev";
/** A page's hash excludes this tag. Otherwise every page would change with every release. */
export const RELEASE_TAG_PATTERN = /<meta name="ml-release" content="\w+">/;

/** The server has a different release from the requested one, or an incomplete deployment of it. */
export class ReleaseMismatchError extends Error {}

/** With `hash`, the URL is content-addressed and safe for any cache to store. */
export function getFileUrl(site: URL, path: string, hash?: string): URL {
  const encodedPath = path.split("/").map(encodeURIComponent).join("/");
  return new URL(hash ? `${encodedPath}?${REVISION_PARAMETER}=${hash}` : encodedPath, site);
}

/** Resolves to undefined if the site has no manifest, as under `mkdocs serve`. */
export async function fetchLatestManifest(site: URL): Promise<Manifest | undefined> {
  const response = await fetch(getFileUrl(site, MANIFEST_PATH), { cache: "no-cache" });
  return response.status === 404 ? undefined : response.json();
}

async function computeHash(path: string, content: Blob): Promise<string> {
  const text = path.endsWith(".html") ? await content.text() : "";
  const untagged = RELEASE_TAG_PATTERN.test(text) ? new Blob([text.replace(RELEASE_TAG_PATTERN, "")]) : content;
  const digest = await crypto.subtle.digest("SHA-256", await untagged.arrayBuffer());
  return new DataView(digest).getBigUint64(0).toString(16).padStart(16, "0");
}

export async function verifyHash(path: string, hash: string, content: Blob): Promise<Blob> {
  const actualHash = await computeHash(path, content);
  if (actualHash !== hash) throw new ReleaseMismatchError(`${path} has hash ${actualHash}; expected ${hash}.`);
  return content;
}

export async function fetchOrThrow(url: URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  if (response.status === 404) throw new ReleaseMismatchError(`GET ${url} returned HTTP 404.`);
  if (!response.ok) throw new Error(`GET ${url} returned HTTP ${response.status}.`);
  return response;
}

/** The HTTP cache may hold a response from a partial deployment, so a mismatch is retried without it. */
async function fetchWithRetry<T>(url: URL, validate: (response: Response) => Promise<T>): Promise<T> {
  try {
    return await validate(await fetchOrThrow(url));
  } catch (error) {
    if (!(error instanceof ReleaseMismatchError)) throw error;
    return validate(await fetchOrThrow(url, { cache: "reload" }));
  }
}

let manifestPromise: Promise<Manifest> | undefined;

/** Fetches `path` and verifies it against the manifest of `release`, which is empty in a preview. */
export async function fetchVerifiedFile(site: URL, release: string, path: string): Promise<Blob> {
  if (!release) return (await fetchOrThrow(getFileUrl(site, path), { cache: "no-cache" })).blob();
  manifestPromise ??= fetchWithRetry(getFileUrl(site, MANIFEST_PATH, release), async (response) => {
    const manifest: Manifest = await response.json();
    if (manifest.release !== release)
      throw new ReleaseMismatchError(`${MANIFEST_PATH} is of release ${manifest.release}; expected ${release}.`);
    return manifest;
  });
  manifestPromise.catch(() => (manifestPromise = undefined));
  const [hash] = (await manifestPromise).course[path]!;
  return fetchWithRetry(getFileUrl(site, path, hash), async (response) => {
    if (isSecureContext) return verifyHash(path, hash, await response.blob());
    // `crypto.subtle` is unavailable over plain HTTP.
    if ((await fetchLatestManifest(site))?.release !== release)
      throw new ReleaseMismatchError(`Cannot verify ${path}: the server no longer has release ${release}.`);
    return response.blob();
  });
}
