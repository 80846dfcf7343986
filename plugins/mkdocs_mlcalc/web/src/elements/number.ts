import { createElement } from "../dom.ts";
import { PageElement } from "../element.ts";
import { checkRelease } from "../offline/release.ts";
import { loadExplanations } from "../page_data.ts";
import { closePopup, isOpenFor, openPopup } from "../popup.ts";
import { renderExplanations } from "./explanation.ts";

const LOAD_ERROR = "The explanation could not be loaded. Check your connection, and tap the number again.";

/** A number, formula or table that explains itself in a popup. */
export class NumberElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    this.onActivate(signal, () => (isOpenFor(this) ? closePopup() : void this.#showExplanation()));
    signal.addEventListener("abort", () => isOpenFor(this) && closePopup());
  }

  async #showExplanation(): Promise<void> {
    const popup = openPopup(this, "dialog", createElement("p", { class: "ml-loading" }, "Loading…"));
    popup.classList.add("ml-explanation");
    popup.setAttribute("aria-label", "Where this came from");
    popup.setAttribute("aria-live", "polite");
    popup.tabIndex = -1;
    popup.focus({ preventScroll: true });
    // The popup is last in the DOM, so tabbing out of it must return the focus to the number.
    popup.addEventListener("keydown", (event) => {
      const tabStops = [popup, ...popup.querySelectorAll("summary, a:not(details:not([open]) a)")];
      if (event.key === "Tab" && event.target === tabStops.at(event.shiftKey ? 0 : -1)) closePopup();
    });
    try {
      const { origins, lines } = await loadExplanations();
      const provenances = this.dataset.origins!.split(" ").map((index) => origins[Number(index)]!);
      popup.replaceChildren(...renderExplanations(provenances, lines));
    } catch {
      popup.replaceChildren(createElement("p", {}, LOAD_ERROR));
      checkRelease();
    }
  }
}
