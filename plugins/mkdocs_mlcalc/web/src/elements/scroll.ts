import { PageElement } from "../element.ts";

const hasOverflow = (box: Element): boolean => box.scrollWidth > box.clientWidth + 1;

/** `data-overflow` selects the hint above a table. */
function updateHint(box: HTMLElement): void {
  const isAtEnd = Math.abs(box.scrollLeft) + box.clientWidth >= box.scrollWidth - 2;
  box.dataset.overflow = isAtEnd ? "end" : "start";
}

const observer = new ResizeObserver((entries) => {
  const boxes = entries.flatMap(({ target }) => target.closest<HTMLElement>("ml-scroll") ?? []);
  // Every box is measured before any is changed, which avoids a layout for each.
  for (const [box, overflows] of boxes.map((element) => [element, hasOverflow(element)] as const)) {
    if (overflows) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
    if (overflows && box.querySelector("table")) updateHint(box);
    else delete box.dataset.overflow;
  }
});

/** A horizontal scroll container. It is a tab stop, and says that it scrolls, only while its content overflows. */
export class ScrollElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    // Fonts and a widget's updates change the width of the content, but not that of the box.
    const targets = [this, ...this.querySelectorAll("table")];
    for (const target of targets) observer.observe(target);
    this.addEventListener("scroll", () => this.dataset.overflow && updateHint(this), { signal, passive: true });
    void document.fonts.ready.then(() => {
      observer.unobserve(this);
      if (!signal.aborted) observer.observe(this);
    });
    signal.addEventListener("abort", () => targets.forEach((target) => observer.unobserve(target)));
  }
}
