// Browsers may evict a site's storage unless it is persistent: Safari does so after seven days without a visit.
let persistenceRequest: Promise<boolean> | undefined;

/** Call after a save. Requests persistent storage once per page load, and resolves to whether it is granted. */
export function requestPersistence(): Promise<boolean> {
  // `navigator.storage` is undefined over plain HTTP, and may throw where storage is blocked.
  const sendRequest = async () => (await navigator.storage.persisted()) || navigator.storage.persist();
  return (persistenceRequest ??= sendRequest().catch(() => false));
}
