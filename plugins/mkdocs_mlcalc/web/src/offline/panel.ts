// The panel on the offline page, which downloads, updates and removes the offline cache.
import { createElement } from "../dom.ts";
import { formatMegabytes } from "../python/size.ts";
import { type CacheVersion, getFiles, sumFileSizes } from "./cache.ts";
import {
  describeError,
  getActiveVersion,
  getRegistration,
  installLatestRelease,
  offlineCache,
  sendMessage,
  uninstallCache,
} from "./installation.ts";
import { fetchLatestManifest, type Manifest } from "./manifest.ts";
import { RELEASE_ID, SITE_URL } from "./release.ts";

/** Module state, because a download continues while the student navigates to other pages. */
const download: {
  abortController?: AbortController;
  python?: boolean;
  bytes: number;
  totalBytes: number;
  errorMessage: string;
} = { bytes: 0, totalBytes: 0, errorMessage: "" };
const downloadEvents = new EventTarget();
const emitEvent = (kind: "progress" | "change") => downloadEvents.dispatchEvent(new Event(kind));

async function startDownload(includePython: boolean): Promise<void> {
  const abortController = new AbortController();
  Object.assign(download, { abortController, python: includePython, bytes: 0, totalBytes: 0, errorMessage: "" });
  emitEvent("change");
  try {
    const release = await installLatestRelease(includePython, abortController.signal, (bytes, totalBytes) => {
      Object.assign(download, { bytes, totalBytes });
      emitEvent("progress");
    });
    void navigator.storage?.persist?.();
    if (release !== RELEASE_ID && document.querySelector("ml-offline")) return location.reload();
    sendMessage((await getRegistration())!.active!, { kind: "tidy", release: RELEASE_ID });
  } catch (error) {
    if (!abortController.signal.aborted) download.errorMessage = describeError(error);
  }
  download.abortController = undefined;
  emitEvent("change");
}

async function removeDownload(): Promise<void> {
  await uninstallCache();
  Object.assign(download, { python: undefined, errorMessage: "" });
  emitEvent("change");
}

export class OfflinePanel {
  readonly #status = createElement("p", { class: "ml-offline-state", role: "status", tabindex: "-1" });
  readonly #sizeLabel = createElement("p");
  readonly #pythonCheckbox = createElement("input", { type: "checkbox" });
  readonly #pythonDescription = createElement("span");
  readonly #pythonLabel = createElement("label", {}, this.#pythonCheckbox, this.#pythonDescription);
  readonly #progressBar = createElement("progress", { "aria-label": "Saved so far" });
  readonly #errorMessage = createElement("p", { class: "ml-offline-problem", role: "alert" });
  readonly #actions = createElement("div");
  #latestManifest?: Manifest;
  #renderCount = 0;

  constructor(
    readonly host: HTMLElement,
    readonly signal: AbortSignal,
  ) {}

  async mount(): Promise<void> {
    const { host, signal } = this;
    if (!RELEASE_ID) return host.replaceChildren("This is a preview. Only the published course can be saved.");
    try {
      await getRegistration();
    } catch {
      return host.replaceChildren(
        "This browser cannot save the course here. Try another one, outside a private window.",
      );
    }
    this.#pythonCheckbox.addEventListener("change", () => {
      download.python = this.#pythonCheckbox.checked;
      void this.#render();
    });
    downloadEvents.addEventListener("change", () => this.#render(), { signal });
    downloadEvents.addEventListener("progress", () => this.#showProgress(), { signal });
    // Render the cached state first, without waiting for the network.
    const manifestRequest = fetchLatestManifest(SITE_URL).catch(() => undefined);
    await this.#render();
    this.#latestManifest = await manifestRequest;
    await this.#render(true);
  }

  async #render(hasFetchedManifest = Boolean(this.#renderCount)): Promise<void> {
    const renderId = ++this.#renderCount;
    const saved = await getActiveVersion();
    const manifest = this.#latestManifest ?? saved?.manifest;
    if (!manifest) {
      if (hasFetchedManifest)
        this.host.replaceChildren("To save the course, connect to the internet and reload this page.");
      return;
    }
    const requested = { manifest, python: download.python ?? saved?.python ?? false };
    const [missingBytes, evictedBytes, cacheExists] = await Promise.all([
      offlineCache.findMissing(getFiles(requested)).then(sumFileSizes),
      saved ? offlineCache.findMissing(getFiles(saved)).then(sumFileSizes) : 0,
      offlineCache.exists(),
    ]);
    if (renderId !== this.#renderCount) return;
    const [status, action] = describeStatus(requested, saved, evictedBytes);
    this.#status.textContent = download.abortController ? "Saving the course…" : status;
    this.#sizeLabel.textContent = describeSize(requested, saved, missingBytes);
    this.#pythonDescription.replaceChildren(
      createElement("b", {}, `Include Python, ${formatMegabytes(sumFileSizes(manifest.python))}`),
      createElement("small", {}, "It runs code, and widgets with your own numbers."),
    );
    this.#pythonLabel.hidden = !sumFileSizes(manifest.python);
    Object.assign(this.#pythonCheckbox, { checked: requested.python, disabled: Boolean(download.abortController) });
    this.#errorMessage.textContent = download.errorMessage;
    this.#showProgress();
    this.#showActions(download.errorMessage ? "Try again" : action, requested.python, cacheExists || Boolean(saved));
    if (this.#status.isConnected) return;
    this.host.replaceChildren(
      this.#status,
      this.#sizeLabel,
      this.#progressBar,
      this.#pythonLabel,
      this.#errorMessage,
      this.#actions,
    );
  }

  #showProgress(): void {
    this.#progressBar.hidden = !download.abortController;
    if (!download.abortController || !download.totalBytes) return this.#progressBar.removeAttribute("value");
    this.#progressBar.value = download.bytes / download.totalBytes;
    this.#sizeLabel.textContent = `${formatMegabytes(Math.min(download.bytes, download.totalBytes))} of ${formatMegabytes(download.totalBytes)}`;
  }

  #showActions(action: string, includePython: boolean, isRemovable: boolean): void {
    const createButton = (text: string, onClick: () => unknown, className = "") => {
      const element = createElement("button", { class: `ml-button ${className}` }, text);
      element.addEventListener("click", () => {
        this.#status.focus({ preventScroll: true }); // the button is about to be removed
        element.disabled = true;
        onClick();
      });
      return element;
    };
    if (download.abortController)
      return this.#actions.replaceChildren(createButton("Stop", () => download.abortController?.abort()));
    this.#actions.replaceChildren(
      action && createButton(action, () => startDownload(includePython), "ml-primary"),
      isRemovable ? createButton("Remove the copy", removeDownload) : "",
    );
  }
}

function describeStatus(
  requested: CacheVersion,
  saved: CacheVersion | undefined,
  evictedBytes: number,
): [status: string, action: string] {
  if (!saved) return ["The course is not saved on this device.", "Save the course"];
  if (evictedBytes) return ["Part of your copy is missing.", "Repair the copy"];
  if (requested.manifest.release !== saved.manifest.release)
    return ["A new version of the course is out.", "Update the copy"];
  const status = `The course is saved on this device${saved.python ? ", with Python" : ""}.`;
  return [status, requested.python === saved.python ? "" : requested.python ? "Add Python" : "Remove Python"];
}

function describeSize(requested: CacheVersion, saved: CacheVersion | undefined, missingBytes: number): string {
  const totalBytes = sumFileSizes(getFiles(requested));
  if (missingBytes === totalBytes)
    return `It needs ${formatMegabytes(totalBytes)} of space. The download is no larger, and usually much smaller.`;
  if (missingBytes)
    return `It needs ${formatMegabytes(totalBytes)} of space, of which ${formatMegabytes(missingBytes)} is still to download.`;
  return `It takes ${formatMegabytes(saved ? sumFileSizes(getFiles(saved)) : totalBytes)} of space.`;
}
