import { parseTrustedHtml } from "../dom.ts";
import { PageElement } from "../element.ts";
import { getPageData } from "../page_data.ts";
import { closePopup, isOpenFor, openPopup } from "../popup.ts";

const CLOSE_DELAY_MS = 250; // lets the pointer reach the popup

/** A term that shows its definition on hover, focus or tap. */
export class TermElement extends PageElement {
  #closeTimer = 0;
  /** Hover and focus open the popup before the first tap arrives, so that tap must not close it. */
  #wasActivated = false;

  protected mount(signal: AbortSignal): void {
    this.onActivate(signal, () => this.#toggleDefinition());
    this.addEventListener("focus", () => this.#showDefinition(), { signal });
    this.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && this.#showDefinition(), {
      signal,
    });
    this.addEventListener("pointerleave", (event) => this.#scheduleClose(event), { signal });
    signal.addEventListener("abort", () => isOpenFor(this) && closePopup());
  }

  #toggleDefinition(): void {
    if (isOpenFor(this) && this.#wasActivated) return closePopup();
    this.#showDefinition();
    this.#wasActivated = true;
  }

  #showDefinition(): void {
    clearTimeout(this.#closeTimer);
    if (isOpenFor(this)) return;
    this.#wasActivated = false;
    const popup = openPopup(this, "tooltip", parseTrustedHtml(getPageData().notes[Number(this.dataset.note)]!));
    popup.addEventListener("pointerenter", () => clearTimeout(this.#closeTimer));
    popup.addEventListener("pointerleave", (event) => this.#scheduleClose(event));
  }

  #scheduleClose(event: PointerEvent): void {
    if (event.pointerType !== "mouse") return;
    this.#closeTimer = setTimeout(() => isOpenFor(this) && closePopup(), CLOSE_DELAY_MS);
  }
}
