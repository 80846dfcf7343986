import { PageElement } from "../element.ts";
import { checkRelease } from "../offline/release.ts";

/** The search dialog. The library and the index are fetched when it first opens. */
class SearchElement extends PageElement {
  #view?: Promise<(query: string) => void>;

  protected mount(signal: AbortSignal): void {
    const dialog = this.querySelector("dialog")!;
    const input = this.querySelector("input")!;
    const openDialog = (): void => {
      dialog.showModal();
      input.focus(); // within the tap's event, or iOS shows no keyboard
      input.select();
      void this.#showResults();
    };
    const options = { signal };
    this.querySelector(".ml-search-open")!.addEventListener("click", openDialog, options);
    input.addEventListener("input", () => void this.#showResults(), options);
    dialog.addEventListener("keydown", (event) => this.#handleKey(event), options);
    dialog.addEventListener(
      "submit",
      async (event) => {
        event.preventDefault();
        await this.#showResults();
        if (dialog.open) dialog.querySelector("a")?.click();
      },
      options,
    );
    dialog.addEventListener(
      "click",
      ({ target, ctrlKey, metaKey }) => {
        const isBackdrop = target === dialog;
        if (isBackdrop || ((target as Element).closest("a, button") && !ctrlKey && !metaKey)) dialog.close();
      },
      options,
    );
    addEventListener("popstate", () => dialog.close(), options);
    addEventListener(
      "keydown",
      (event) => {
        const isTyping = document.activeElement?.closest("input:not(.md-toggle), textarea, select, [contenteditable]");
        if (!["/", "s", "f"].includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
        if (isTyping || event.defaultPrevented || document.querySelector("dialog:modal")) return;
        event.preventDefault();
        openDialog();
      },
      options,
    );
    input.value = new URLSearchParams(location.search).get("q")?.slice(0, input.maxLength) ?? "";
    if (input.value) openDialog();
  }

  #handleKey(event: KeyboardEvent): void {
    event.stopPropagation(); // Material's shortcuts would go to the next or previous page
    if (event.isComposing) return;
    const controls = [...this.querySelectorAll<HTMLElement>("input, a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) controls[Math.max(controls.indexOf(event.target as HTMLElement) + step, 0)]?.focus();
    else if (event.key === "Escape") this.querySelector("dialog")!.close();
    else return;
    event.preventDefault();
  }

  async #showResults(): Promise<void> {
    const status = this.querySelector("[role=status]")!;
    const list = this.querySelector("ol")!;
    if (!this.#view) status.textContent = "Loading search…";
    this.#view ??= import("./results.ts").then(({ loadResultsView }) => loadResultsView(status, list));
    const showResults = await this.#view.catch(() => {
      this.#view = undefined;
      status.textContent = "Search could not be loaded. Check your connection, then reload the page.";
      checkRelease();
    });
    showResults?.(this.querySelector("input")!.value);
  }
}

customElements.define("ml-search", SearchElement);
