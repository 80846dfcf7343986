// Renders scenes, notices and screen-reader announcements into a widget's element.
import { createElement } from "../dom.ts";
import type { Block, Scene } from "./types.ts";
import { renderRichText, type Typeset } from "./view/html.ts";
import { getBlockClass, renderBlock, renderReadouts, renderTask, type TaskStatus } from "./view/scene.ts";

const ANNOUNCEMENT_DEBOUNCE_MS = 350; // a drag or a run is announced once, at its end

export class WidgetRenderer {
  readonly #root: HTMLElement;
  readonly #renderedContent = new WeakMap<Element, unknown>();
  #announcementTimer?: number;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  getPart(name: string): HTMLElement {
    return this.#root.querySelector(`.ml-${name}`)!;
  }

  renderScene(scene: Scene, status: TaskStatus, typeset: Typeset): void {
    this.#setHtml(this.getPart("task"), renderTask(scene.task, status, typeset));
    this.#setHtml(this.getPart("readouts"), renderReadouts(scene, typeset));
    this.#setHtml(this.getPart("sentence"), renderRichText(scene.sentence, typeset));
    this.#renderBlocks(this.getPart("stage"), scene.stage, typeset);
    this.#renderBlocks(this.getPart("details"), scene.details, typeset);
    if (scene.grid) this.#arrangeFields(scene.grid);
    this.stale = false;
  }

  /** A stale scene belongs to earlier input values, and is faded out. */
  set stale(stale: boolean) {
    this.#root.toggleAttribute("data-stale", stale);
    if (stale) clearTimeout(this.#announcementTimer);
  }

  showNotice(text: string, ...extras: Node[]): void {
    const notice = this.getPart("notice");
    if (text && notice.firstChild?.textContent !== text) this.announce(text);
    notice.replaceChildren(createElement("span", {}, text), ...extras);
    notice.hidden = !text;
  }

  announce(message: string | (() => string)): void {
    clearTimeout(this.#announcementTimer);
    this.#announcementTimer = setTimeout(() => {
      this.getPart("spoken").textContent = typeof message === "string" ? message : message();
    }, ANNOUNCEMENT_DEBOUNCE_MS);
  }

  announceResult(): void {
    this.announce(() => {
      const resultElements = this.#root.querySelectorAll(
        ".ml-stage:not(.ml-details) .ml-result > p, .ml-sentence, .ml-readouts > div",
      );
      const completionMessages = this.#root.querySelector("[data-solved]") ? ["The task is done."] : [];
      return [...[...resultElements].map(getAccessibleText), ...completionMessages].join(" ");
    });
  }

  /** Reorders the elements themselves, so that the tab order follows the layout. */
  #arrangeFields(rows: string[][]): void {
    const [grid, names] = [this.getPart("field-grid"), rows.flat()];
    grid.style.setProperty("--columns", String(rows[0]!.length));
    const getIndex = (field: HTMLElement): number => names.indexOf(field.dataset.name!);
    const [fields, focused] = [[...grid.querySelectorAll("fieldset")], document.activeElement as HTMLElement];
    if (fields.every((field, index) => getIndex(field) === index)) return;
    grid.append(...fields.toSorted((a, b) => getIndex(a) - getIndex(b)));
    focused.focus({ preventScroll: true }); // a moved element loses focus
  }

  #renderBlocks(container: HTMLElement, blocks: Block[], typeset: Typeset): void {
    while (container.children.length > blocks.length) container.lastChild!.remove();
    blocks.forEach((block, index) => {
      const slot =
        container.children[index] ??
        container.appendChild(createElement("div", {}, createElement("div", { class: "ml-result" })));
      if (this.#renderedContent.get(slot) === block) return;
      this.#renderedContent.set(slot, block);
      slot.className = getBlockClass(block);
      this.#setHtml(slot.firstElementChild!, renderBlock(block, typeset));
    });
  }

  #setHtml(element: Element, html: string): void {
    if (this.#renderedContent.get(element) !== html) element.innerHTML = html;
    this.#renderedContent.set(element, html);
  }
}

/** KaTeX emits each formula as MathML, TeX and HTML. Only the MathML text is kept. */
function getAccessibleText(element: Element): string {
  const clone = element.cloneNode(true) as Element;
  for (const duplicate of clone.querySelectorAll(".katex-html, annotation")) duplicate.remove();
  return clone.textContent!.replace(/(?<![.?!])$/, ".");
}
