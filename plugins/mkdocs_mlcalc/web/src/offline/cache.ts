// The offline cache. Each file is keyed by its hash, so a new release reuses unchanged files and never overwrites
// one that an open page may still need.
import { fetchOrThrow, type FileTable, getFileUrl, type Manifest, MANIFEST_PATH, verifyHash } from "./manifest.ts";

const MAX_CONCURRENT_DOWNLOADS = 6;

/** The release that a service worker serves, and whether it includes Python. */
export interface CacheVersion {
  manifest: Manifest;
  python: boolean;
}

export const getFiles = ({ manifest, python }: CacheVersion): FileTable => ({
  ...manifest.course,
  ...(python && manifest.python),
});
export const sumFileSizes = (files: FileTable): number =>
  Object.values(files).reduce((sum, [, bytes]) => sum + bytes, 0);

export class OfflineCache {
  readonly #cacheName: string;

  constructor(readonly site: URL) {
    this.#cacheName = `mlcalc-offline:${site.pathname}`; // courses on one host share its storage
  }

  matchUrl(url: URL, ignoreSearch = false): Promise<Response | undefined> {
    return caches.match(url, { cacheName: this.#cacheName, ignoreSearch });
  }

  async findMissing(files: FileTable): Promise<FileTable> {
    const cachedUrls = new Set(await this.#listUrls());
    const missingEntries = Object.entries(files).filter(
      ([path, [hash]]) => !cachedUrls.has(getFileUrl(this.site, path, hash).href),
    );
    return Object.fromEntries(missingEntries);
  }

  /** Downloads the uncached files of `version`. Completed files survive a failure, so a retry resumes. */
  async downloadMissing(
    version: CacheVersion,
    signal?: AbortSignal,
    onProgress?: (bytes: number, totalBytes: number) => void,
  ): Promise<void> {
    const missing = await this.findMissing(getFiles(version));
    const [cache, queue, totalBytes] = [
      await caches.open(this.#cacheName),
      Object.entries(missing),
      sumFileSizes(missing),
    ];
    const abortController = new AbortController();
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => abortController.abort(signal.reason));
    let receivedBytes = 0;
    const countBytes = (chunk: Uint8Array, stream: TransformStreamDefaultController) => {
      onProgress?.((receivedBytes += chunk.length), totalBytes);
      stream.enqueue(chunk);
    };
    const drainQueue = async () => {
      for (let entry; (entry = queue.shift());) {
        const [path, [hash]] = entry;
        const url = getFileUrl(this.site, path, hash);
        const response = await fetchOrThrow(url, { cache: "no-store", signal: abortController.signal });
        const content = await new Response(
          response.body!.pipeThrough(new TransformStream({ transform: countBytes })),
        ).blob();
        const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
        await cache.put(url, new Response(await verifyHash(path, hash, content), { headers }));
      }
    };
    await Promise.all(
      Array.from({ length: MAX_CONCURRENT_DOWNLOADS }, () =>
        drainQueue().catch((error) => abortController.abort(error)),
      ),
    );
    abortController.signal.throwIfAborted();
    await cache.put(this.#getManifestUrl(version), new Response(JSON.stringify(version.manifest)));
  }

  /** Records that a new version is active, so the previous one's files can be deleted once no page uses them. */
  async markForCleanup(): Promise<void> {
    await (await caches.open(this.#cacheName)).put(this.#cleanupMarkerUrl, new Response());
  }

  /** Runs once for each activation. A second run would delete the next version's partial download. */
  async deleteStaleEntries(version: CacheVersion): Promise<void> {
    if (!(await this.matchUrl(this.#cleanupMarkerUrl))) return;
    const files = Object.entries(getFiles(version)).map(([path, [hash]]) => getFileUrl(this.site, path, hash));
    const requiredUrls = new Set([...files, this.#getManifestUrl(version)].map(String));
    const cache = await caches.open(this.#cacheName);
    await Promise.all((await this.#listUrls()).map((url) => requiredUrls.has(url) || cache.delete(url)));
  }

  exists(): Promise<boolean> {
    return caches.has(this.#cacheName);
  }

  async deleteAll(): Promise<void> {
    await caches.delete(this.#cacheName);
  }

  get #cleanupMarkerUrl(): URL {
    return getFileUrl(this.site, MANIFEST_PATH, "untidy");
  }

  #getManifestUrl({ manifest }: CacheVersion): URL {
    return getFileUrl(this.site, MANIFEST_PATH, manifest.release);
  }

  async #listUrls(): Promise<string[]> {
    const requests = (await this.exists()) ? await (await caches.open(this.#cacheName)).keys() : [];
    return requests.map(({ url }) => url);
  }
}
