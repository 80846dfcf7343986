import { createElement } from "../dom.ts";
import { PageElement } from "../element.ts";
import { closeOnBack } from "./dialog_history.ts";
import { ZoomView } from "./zoom_view.ts";

const ZOOM_STEP = 1.6;

function createButton(text: string, label: string, action: () => void): HTMLElement {
  const button = createElement("button", { type: "button", class: "ml-button", "aria-label": label }, text);
  button.addEventListener("click", action);
  return button;
}

/** A figure that opens enlarged in a dialog. */
export class FigureElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    const button = createElement("button", {
      type: "button",
      class: "ml-enlarge",
      "aria-label": "Enlarge the picture",
    });
    this.append(button);
    this.addEventListener("click", () => this.#openDialog(), { signal });
    signal.addEventListener("abort", () => button.remove());
  }

  #openDialog(): void {
    const view = new ZoomView(this.querySelector(".ml-panels")!.cloneNode(true) as HTMLElement);
    const caption = this.closest("figure")?.querySelector("figcaption")?.cloneNode(true) as Element | undefined;
    for (const interactiveElement of caption?.querySelectorAll("ml-number, ml-term, a") ?? []) {
      interactiveElement.replaceWith(...interactiveElement.childNodes);
    }
    const closeButton = createButton("Close", "Close", () => dialog.close());
    closeButton.autofocus = true;
    const toolbar = createElement(
      "header",
      {},
      createButton("−", "Zoom out", () => view.zoomBy(1 / ZOOM_STEP)),
      createButton("+", "Zoom in", () => view.zoomBy(ZOOM_STEP)),
      createElement("span", {}, matchMedia("(pointer: coarse)").matches ? "Pinch to zoom" : "Scroll to zoom"),
      closeButton,
    );
    const dialog = createElement(
      "dialog",
      { class: "ml-enlarged md-typeset", "aria-label": "Enlarged picture" },
      toolbar,
      view.element,
      createElement("p", {}, ...(caption?.childNodes ?? [])),
    );
    dialog.addEventListener("close", () => {
      view.disconnect();
      dialog.remove();
    });
    document.body.append(dialog);
    closeOnBack(dialog);
    dialog.showModal();
    view.fitPicture();
  }
}
