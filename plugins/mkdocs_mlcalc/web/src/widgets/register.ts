import { PageElement } from "../element.ts";
import { checkRelease } from "../offline/release.ts";

/** The initial scene is prerendered. Code and states are lazy-loaded as the element approaches the viewport. */
class WidgetElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    let isStarted = false;
    const loadWidget = async (): Promise<void> => {
      if (isStarted) return;
      isStarted = true;
      const notice = this.querySelector<HTMLElement>(".ml-notice")!;
      try {
        await (await import("./widget.ts")).hydrateWidget(this, signal);
      } catch (error) {
        console.warn(error);
        checkRelease();
        notice.textContent = "This widget could not be loaded. Check your connection, and reload the page.";
        notice.hidden = false;
        isStarted = false;
      }
    };
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && loadWidget(),
      { rootMargin: "600px" },
    );
    observer.observe(this);
    this.addEventListener("focusin", loadWidget, { signal });
    this.addEventListener("submit", (event) => event.preventDefault(), { signal });
    signal.addEventListener("abort", () => observer.disconnect());
  }
}

customElements.define("ml-widget", WidgetElement);
