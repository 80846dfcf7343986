// Installs, updates and removes the offline cache. The page does the download, because browsers terminate a
// service worker after a few minutes, which is too short for a slow connection.
import { type CacheVersion, OfflineCache } from "./cache.ts";
import { fetchLatestManifest, getFileUrl, ReleaseMismatchError, WORKER_PATH } from "./manifest.ts";
import type { WorkerMessage } from "./messages.ts";
import { SITE_URL } from "./release.ts";

export const offlineCache = new OfflineCache(SITE_URL);

export function sendMessage(worker: ServiceWorker, message: WorkerMessage, ...ports: MessagePort[]): void {
  worker.postMessage(message, ports);
}

export function requestCacheVersion(worker: ServiceWorker): Promise<CacheVersion> {
  const { port1, port2 } = new MessageChannel();
  sendMessage(worker, { kind: "describe" }, port2);
  port1.start();
  return new Promise((resolve) => port1.addEventListener("message", ({ data }) => resolve(data)));
}

/** Ignores the registration of another course whose scope is a parent path. */
export async function getRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(SITE_URL);
  return registration?.scope === SITE_URL.href ? registration : undefined;
}

export async function getActiveVersion(): Promise<CacheVersion | undefined> {
  const active = (await getRegistration())?.active;
  return active ? requestCacheVersion(active) : undefined;
}

export async function waitWhileInState(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  while (states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

export async function activateWorker(worker: ServiceWorker): Promise<void> {
  await waitWhileInState(worker, "parsed", "installing");
  if (worker.state === "installed") sendMessage(worker, { kind: "take-over" });
  await waitWhileInState(worker, "installed", "activating");
}

/** Updates the cache to the latest release, and returns its id. On failure the previous version stays active. */
export async function installLatestRelease(
  includePython: boolean,
  signal?: AbortSignal,
  onProgress?: (bytes: number, totalBytes: number) => void,
) {
  const manifest = await fetchLatestManifest(SITE_URL);
  if (!manifest) throw new ReleaseMismatchError(`${SITE_URL} has no release manifest.`);
  await offlineCache.downloadMissing({ manifest, python: includePython }, signal, onProgress);
  const scriptUrl = getFileUrl(SITE_URL, WORKER_PATH) + (includePython ? "?python" : "");
  const registration = await navigator.serviceWorker.register(scriptUrl, { updateViaCache: "none" });
  // Registering the same URL again does not check for a new script.
  if (!registration.installing) await registration.update();
  const nextWorker = registration.installing ?? registration.waiting;
  if (nextWorker) await activateWorker(nextWorker);
  const activeVersion = await getActiveVersion();
  if (activeVersion?.manifest.release !== manifest.release || activeVersion.python !== includePython)
    throw new ReleaseMismatchError(`The service worker of release ${manifest.release} did not activate.`);
  return manifest.release;
}

export async function uninstallCache(): Promise<void> {
  await (await getRegistration())?.unregister();
  await offlineCache.deleteAll();
}

export function describeError(error: unknown): string {
  if (error instanceof ReleaseMismatchError) return "The site is being updated. Try again in a few minutes.";
  switch ((error as Error).name) {
    case "QuotaExceededError":
      return "There is not enough space on this device. Free some, or leave Python out, and try again.";
    case "SecurityError":
      return "Your browser blocks storage for this site. Allow it, and try again.";
    default:
      return "The download failed. Check your connection, and try again. It will go on from where it stopped.";
  }
}
