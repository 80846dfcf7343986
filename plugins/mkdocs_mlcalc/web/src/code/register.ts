import { createElement } from "../dom.ts";
import { PageElement } from "../element.ts";
import { checkRelease } from "../offline/release.ts";

/** Editable, runnable code. The editor is lazy-loaded, so pages without code do not fetch it. */
class CodeElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    import("./workbench.ts").then(
      ({ Workbench }) => signal.aborted || new Workbench(this, signal).mount(),
      () => {
        this.append(
          createElement(
            "p",
            { class: "ml-code-status" },
            "The editor could not be loaded. Reload the page to try again.",
          ),
        );
        checkRelease();
      },
    );
  }
}

customElements.define("ml-code", CodeElement);
