// The single popup, anchored to the number, term or link that opened it.
import { createElement } from "./dom.ts";
import { getHeaderHeight } from "./theme.ts";

const VIEWPORT_MARGIN = 8;
const MIN_HEIGHT = 120;
let activePopup: { owner: HTMLElement; popup: HTMLElement; abortController: AbortController } | undefined;

export function isOpenFor(owner: HTMLElement): boolean {
  return activePopup?.owner === owner;
}

export function closePopup(): void {
  if (!activePopup) return;
  const { owner, popup, abortController } = activePopup;
  if (popup.contains(document.activeElement)) owner.focus({ preventScroll: true });
  activePopup = undefined;
  abortController.abort();
  popup.remove();
  owner.removeAttribute("aria-describedby");
  owner.classList.remove("ml-open");
}

export function openPopup(owner: HTMLElement, role: "dialog" | "tooltip" | "alert", ...content: Node[]): HTMLElement {
  closePopup();
  const popup = createElement("div", { class: "ml-popup md-typeset", id: "ml-popup", role }, ...content);
  const abortController = new AbortController();
  const options = { signal: abortController.signal };
  const closeIfOutside = ({ target }: Event) => {
    if (!popup.contains(target as Node) && !owner.contains(target as Node)) closePopup();
  };
  document.body.append(popup);
  positionPopup(popup, owner);
  keepAnchored(popup, owner, abortController.signal);
  owner.setAttribute("aria-describedby", popup.id);
  owner.classList.add("ml-open");
  document.addEventListener("pointerdown", closeIfOutside, options);
  document.addEventListener("focusin", closeIfOutside, options);
  document.addEventListener("keydown", (event) => event.key === "Escape" && closePopup(), options);
  activePopup = { owner, popup, abortController };
  return popup;
}

/** Repositions `popup` when its content changes, and when a rotation moves `owner`. */
function keepAnchored(popup: HTMLElement, owner: HTMLElement, signal: AbortSignal): void {
  const reposition = () => positionPopup(popup, owner);
  const observer = new MutationObserver(reposition);
  observer.observe(popup, { childList: true, subtree: true, attributeFilter: ["open"] });
  let { clientWidth } = document.documentElement;
  // The body, because it is also resized when widgets above `owner` redraw for the new width.
  const resizeObserver = new ResizeObserver(() => {
    if (clientWidth !== document.documentElement.clientWidth) {
      ({ clientWidth } = document.documentElement);
      popup.style.left = "0"; // or it would widen a page that has become narrower
      owner.scrollIntoView({ block: "start", inline: "nearest" });
      scrollBy(0, -getHeaderHeight() - VIEWPORT_MARGIN);
    }
    reposition();
  });
  resizeObserver.observe(document.body);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    resizeObserver.disconnect();
  });
}

/** Below `owner` if it fits there, or else on the side with more room. It never covers `owner`. */
function positionPopup(popup: HTMLElement, owner: HTMLElement): void {
  const { clientWidth } = document.documentElement;
  const anchor = owner.getBoundingClientRect();
  const { scrollTop } = popup;
  const spaceBelow = innerHeight - anchor.bottom - 1.5 * VIEWPORT_MARGIN;
  const spaceAbove = anchor.top - getHeaderHeight() - 1.5 * VIEWPORT_MARGIN;
  popup.style.maxHeight = "none";
  const isBelow = popup.offsetHeight <= spaceBelow || spaceBelow >= spaceAbove;
  popup.style.maxHeight = `${Math.max(MIN_HEIGHT, isBelow ? spaceBelow : spaceAbove)}px`;
  popup.scrollTop = scrollTop;
  const maxLeft = clientWidth - popup.offsetWidth - VIEWPORT_MARGIN;
  const left = Math.max(VIEWPORT_MARGIN, Math.min(maxLeft, anchor.left + (anchor.width - popup.offsetWidth) / 2));
  const top = isBelow ? anchor.bottom + VIEWPORT_MARGIN / 2 : anchor.top - popup.offsetHeight - VIEWPORT_MARGIN / 2;
  popup.style.left = `${left + scrollX}px`;
  popup.style.top = `${top + scrollY}px`;
}
