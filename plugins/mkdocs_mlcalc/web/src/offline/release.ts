// Pins a tab to the release that it was opened with. Every page loads this module, so it stays small.
import { getAssetUrl } from "../assets.ts";
import { createElement } from "../dom.ts";

const readReleaseId = (): string => document.querySelector<HTMLMetaElement>("meta[name=ml-release]")?.content ?? "";

export const SITE_URL = new URL(getAssetUrl("../../"));
/** Empty in a preview. */
export const RELEASE_ID = readReleaseId();

let beforeReload: (showStatus: (text: string) => void) => Promise<boolean> = async () => true;

/** `callback` updates the offline cache, which would otherwise serve the same release. False cancels the reload. */
export function setBeforeReload(callback: typeof beforeReload): void {
  beforeReload = callback;
}

/** Prompts before reloading, because a reload discards the input in widgets. */
export function showUpdatePrompt(text: string): void {
  document.querySelector(".ml-release")?.remove();
  const message = createElement("p", { role: "alert" }, text);
  const acceptButton = createElement("button", { class: "ml-button ml-primary" }, "Update now");
  const dismissButton = createElement("button", { class: "ml-button" }, "Later");
  const bar = createElement(
    "aside",
    { class: "ml-release md-typeset", "aria-label": "Update" },
    message,
    acceptButton,
    dismissButton,
  );
  dismissButton.addEventListener("click", () => bar.remove());
  acceptButton.addEventListener("click", async () => {
    acceptButton.disabled = true;
    if (await beforeReload((status) => (message.textContent = status))) location.reload();
    else acceptButton.disabled = false;
  });
  document.body.append(bar);
}

/** Prompts to update if a load failed because of a new release. Imports nothing: this release's chunks may be gone. */
export function checkRelease(): void {
  if (!RELEASE_ID) return;
  fetch(new URL("release.json", SITE_URL), { cache: "no-cache" })
    .then((response) => response.json())
    .then(
      ({ release }) =>
        release !== RELEASE_ID && showUpdatePrompt("The course has changed. Update this page to load the rest."),
    )
    .catch(() => undefined); // a network error, which the caller has already reported
}

/** Instant navigation would run a new release's page with old scripts. The observer fires before it is painted. */
export function reloadOnReleaseChange(): void {
  new MutationObserver(() => {
    if (readReleaseId() === RELEASE_ID) return;
    document.body.style.visibility = "hidden";
    location.reload();
  }).observe(document.head, { childList: true });
}
