/**
 * From a page to a service worker, which may be of another release, so these strings must not change. The response
 * to "describe" is the worker's `CacheVersion`, on the transferred port.
 */
export type WorkerMessage = { kind: "describe" } | { kind: "take-over" } | { kind: "tidy"; release: string };
