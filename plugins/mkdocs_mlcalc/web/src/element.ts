/** Base class of the custom elements: `mount` runs on connection, and its `signal` aborts on disconnection. */
export abstract class PageElement extends HTMLElement {
  #abortController?: AbortController;

  protected abstract mount(signal: AbortSignal): void;

  connectedCallback(): void {
    this.#abortController = new AbortController();
    this.mount(this.#abortController.signal);
  }

  disconnectedCallback(): void {
    this.#abortController?.abort();
  }

  /** Calls `action` on a tap, a click, Enter or Space. */
  protected onActivate(signal: AbortSignal, action: () => void): void {
    this.addEventListener("click", action, { signal });
    this.addEventListener(
      "keydown",
      (event) => {
        if (event.target !== this || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        action();
      },
      { signal },
    );
  }
}
