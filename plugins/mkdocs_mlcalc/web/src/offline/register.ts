import { PageElement } from "../element.ts";
import { reportFailedDownloads } from "./downloads.ts";
import { checkRelease, reloadOnReleaseChange, SITE_URL } from "./release.ts";

class OfflineElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    import("./panel.ts").then(
      ({ OfflinePanel }) => (signal.aborted ? undefined : new OfflinePanel(this, signal).mount()),
      () => {
        this.textContent = "This could not be loaded. Check your connection, then reload the page.";
        checkRelease();
      },
    );
  }
}

/** Loads the update checker only if this course's service worker controls the page. */
function watchUpdatesIfCached(): void {
  if (!navigator.serviceWorker?.controller?.scriptURL.startsWith(`${SITE_URL}offline-worker.js`)) return;
  import("./updates.ts").then(({ watchForReleases }) => watchForReleases(), checkRelease);
}

customElements.define("ml-offline", OfflineElement);
reloadOnReleaseChange();
reportFailedDownloads();
try {
  watchUpdatesIfCached();
  navigator.serviceWorker?.addEventListener("controllerchange", watchUpdatesIfCached);
} catch {
  // Where storage is blocked, some browsers throw on any access to `navigator.serviceWorker`.
}
