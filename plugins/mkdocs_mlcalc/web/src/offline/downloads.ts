// A browser reports a failed download quietly or not at all, so each file is requested once before its download.
import { createElement } from "../dom.ts";
import { closePopup, openPopup } from "../popup.ts";

const TIMEOUT_MS = 20_000;
const FILE_PATH = /\.(?!html?$)[a-z]\w*$/i;
const OFFLINE_MESSAGE = "You seem to be offline, so this file could not be downloaded. Try again with a connection.";
const SERVER_MESSAGE = "This file could not be downloaded from the site. Reload the page, and try again.";

const verifiedLinks = new WeakSet<HTMLAnchorElement>();

/** A link that opens a new tab is excluded, because that needs the original click, and the tab shows its own error. */
function isDownloadLink(link: HTMLAnchorElement): boolean {
  const isOnSite = link.origin === location.origin && link.protocol === location.protocol;
  return isOnSite && (link.hasAttribute("download") || (!link.target && FILE_PATH.test(link.pathname)));
}

/** Resolves to a message for the student, or to "" if `url` is available. */
async function checkDownload(url: string): Promise<string> {
  try {
    // GET, because the service worker does not answer HEAD from the saved copy.
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    void response.body?.cancel();
    return response.ok ? "" : SERVER_MESSAGE;
  } catch {
    return OFFLINE_MESSAGE;
  }
}

async function startDownload(link: HTMLAnchorElement): Promise<void> {
  closePopup();
  link.setAttribute("aria-busy", "true");
  const message = await checkDownload(link.href);
  link.removeAttribute("aria-busy");
  if (!link.isConnected) return;
  if (message) return void openPopup(link, "alert", createElement("p", {}, message));
  verifiedLinks.add(link);
  link.click();
}

export function reportFailedDownloads(): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!(link instanceof HTMLAnchorElement) || verifiedLinks.delete(link) || !isDownloadLink(link)) return;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!link.hasAttribute("aria-busy")) void startDownload(link);
  });
}
