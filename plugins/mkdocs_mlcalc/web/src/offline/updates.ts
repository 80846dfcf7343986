// Updates the offline cache: a new release downloads in the background, then the student is prompted.
import {
  activateWorker,
  describeError,
  getActiveVersion,
  getRegistration,
  installLatestRelease,
  requestCacheVersion,
  sendMessage,
  waitWhileInState,
} from "./installation.ts";
import { fetchLatestManifest } from "./manifest.ts";
import { RELEASE_ID, setBeforeReload, showUpdatePrompt, SITE_URL } from "./release.ts";

const UPDATE_MESSAGE = "A new version of the course is out. Your answers and progress are kept.";
let isWatching = false;

async function applyUpdate(showStatus: (text: string) => void): Promise<boolean> {
  showStatus("Updating…");
  try {
    const waiting = (await getRegistration())?.waiting;
    if (waiting) await activateWorker(waiting); // this needs no connection
    const activeVersion = await getActiveVersion();
    if (activeVersion?.manifest.release === RELEASE_ID) await installLatestRelease(activeVersion.python);
    return true;
  } catch (error) {
    showStatus(describeError(error));
    return false;
  }
}

/** Also prompts if the installation failed: accepting retries it, and displays any error. */
async function promptWhenInstalled(worker: ServiceWorker | null): Promise<void> {
  if (!worker) return;
  await waitWhileInState(worker, "parsed", "installing");
  const hasFailed = worker.state === "redundant";
  const nextManifest = hasFailed
    ? await fetchLatestManifest(SITE_URL).catch(() => undefined)
    : (await requestCacheVersion(worker)).manifest;
  // The offline page has its own update button.
  if (nextManifest && nextManifest.release !== RELEASE_ID && !document.querySelector("ml-offline"))
    showUpdatePrompt(UPDATE_MESSAGE);
}

export async function watchForReleases(): Promise<void> {
  const registration = await getRegistration();
  // A page from the network may be newer than the cache, and needs no update.
  if (
    isWatching ||
    !registration?.active ||
    (await requestCacheVersion(registration.active)).manifest.release !== RELEASE_ID
  )
    return;
  isWatching = true;
  setBeforeReload(applyUpdate);
  sendMessage(registration.active, { kind: "tidy", release: RELEASE_ID });
  registration.addEventListener("updatefound", () => promptWhenInstalled(registration.installing));
  void promptWhenInstalled(registration.installing ?? registration.waiting);
  // With instant navigation a tab may stay open for weeks, and the browser checks only on a full load.
  const checkForUpdate = () => document.hidden || registration.update().catch(() => undefined); // rejects while offline
  document.addEventListener("visibilitychange", checkForUpdate);
  addEventListener("online", checkForUpdate);
  void checkForUpdate();
}
