import { createElement } from "../dom.ts";

const MAX_ZOOM = 8;
const DOUBLE_TAP_ZOOM = 2.5;

interface Point {
  x: number;
  y: number;
}

/** A scroll container that fits a figure's panels to itself. It zooms by resizing them, so they stay sharp. */
export class ZoomView {
  readonly element: HTMLElement;
  readonly #picture: HTMLElement;
  readonly #pointers = new Map<number, Point>();
  readonly #resizeObserver = new ResizeObserver(() => this.fitPicture());
  #fittedWidth = 0;
  #zoom = 1;

  constructor(picture: HTMLElement) {
    this.#picture = picture;
    const element = (this.element = createElement("div", { class: "ml-enlarged-picture", tabindex: "0" }, picture));
    this.#resizeObserver.observe(element);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, { x: event.x, y: event.y });
    });
    element.addEventListener("pointermove", (event) => this.#movePointer(event));
    for (const type of ["pointerup", "pointercancel"] as const)
      element.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    element.addEventListener("dblclick", (event) => this.zoomBy(this.#zoom > 1 ? 0 : DOUBLE_TAP_ZOOM, event));
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      // A touchpad reports a pinch as small wheel steps with `ctrlKey`.
      this.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), event);
    });
  }

  disconnect(): void {
    this.#resizeObserver.disconnect();
  }

  /** Selects the number of columns that makes the panels largest, and resets the zoom. */
  fitPicture(): void {
    const panels = [...this.#picture.querySelectorAll<SVGSVGElement>(":scope > svg")];
    const aspectRatios = panels.map(({ viewBox: { baseVal } }) => baseVal.height / baseVal.width);
    const layouts = panels.map((_, index) => {
      const columnCount = index + 1;
      let relativeHeight = 0;
      for (let start = 0; start < panels.length; start += columnCount)
        relativeHeight += Math.max(...aspectRatios.slice(start, start + columnCount));
      const { clientWidth, clientHeight } = this.element;
      return { columnCount, panelWidth: Math.min(clientWidth / columnCount, (clientHeight - 1) / relativeHeight) };
    });
    const { columnCount, panelWidth } = layouts.reduce((best, other) =>
      other.panelWidth > best.panelWidth ? other : best,
    );
    this.#picture.style.gridTemplateColumns = `repeat(${columnCount}, minmax(0, 1fr))`;
    this.#fittedWidth = Math.floor(panelWidth * columnCount);
    this.zoomBy(0);
  }

  /** Keeps the part of the picture at `origin`, by default the centre, where it is. */
  zoomBy(factor: number, origin?: Point): void {
    const frame = this.element.getBoundingClientRect();
    const { x, y } = origin ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = this.#picture.getBoundingClientRect();
    this.#zoom = Math.min(MAX_ZOOM, Math.max(1, this.#zoom * factor));
    this.#picture.style.width = `${this.#fittedWidth * this.#zoom}px`;
    this.element.classList.toggle("ml-zoomed", this.#zoom > 1);
    const after = this.#picture.getBoundingClientRect();
    const scale = after.width / before.width;
    this.element.scrollBy(after.x + (x - before.x) * scale - x, after.y + (y - before.y) * scale - y);
  }

  /** One pointer pans. With two, the other pointer is the fixed point of a zoom. */
  #movePointer({ pointerId, x, y }: PointerEvent): void {
    const previous = this.#pointers.get(pointerId);
    if (!previous) return;
    this.#pointers.set(pointerId, { x, y });
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (!other) return this.element.scrollBy(previous.x - x, previous.y - y);
    const previousDistance = Math.hypot(previous.x - other.x, previous.y - other.y);
    if (previousDistance) this.zoomBy(Math.hypot(x - other.x, y - other.y) / previousDistance, other);
  }
}
