// Draggable points. Each handle is a button over the plot, so only a drag on a handle prevents scrolling.
import { createElement } from "../dom.ts";
import type { Field } from "./fields.ts";
import type { Frame, Points } from "./types.ts";
import { computePlotLayout, type PlotLayout } from "./view/axes.ts";
import { toPlainText } from "./view/html.ts";

type Rows = number[][];
const ARROW_DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const SHIFT_STEP_MULTIPLIER = 5; // applied while Shift is held

export class Handles {
  readonly #layer = createElement("div", { class: "ml-handles" });
  readonly #control: Points;
  readonly #field: Field;
  readonly #onChange: (rows: Rows) => void;
  #rows: Rows = [];
  #plot?: PlotLayout;
  #selectedIndex = -1;

  constructor(field: Field, onChange: (rows: Rows) => void, signal: AbortSignal) {
    [this.#field, this.#control, this.#onChange] = [field, field.control as Points, onChange];
    const layer = this.#layer;
    layer.addEventListener("pointerdown", (event) => this.#startDrag(event), { signal });
    // Otherwise Chromium treats a quick drag as a fling, and consumes the next tap to stop it.
    layer.addEventListener("touchmove", (event) => event.target !== layer && event.preventDefault(), {
      signal,
      passive: false,
    });
    layer.addEventListener("keydown", (event) => this.#handleKeydown(event), { signal });
    layer.addEventListener("focusin", (event) => this.#selectHandle(this.#getHandleIndex(event)), { signal });
    layer.addEventListener(
      "click",
      (event) => event.target === layer && this.#handleTap(this.#toDataCoordinates(event)),
      { signal },
    );
    const bindAction = (action: string, listener: () => void) =>
      field.element.querySelector(`[data-action=${action}]`)?.addEventListener("click", listener, { signal });
    bindAction("add", () => this.#addPoint(this.#control.limits.map(([low, high]) => (low + high) / 2))?.focus());
    bindAction("remove", () => this.#removePoint());
    signal.addEventListener("abort", () => layer.remove());
  }

  /**
   * Positions a handle for each of `rows`, which is undefined until typed text is parsed.
   * Removes the handles if the scene has no draggable `panel`.
   */
  render(rows = this.#rows, panel?: { element: Element; frame: Frame }): void {
    const layer = this.#layer;
    this.#rows = rows;
    if (!panel || this.#field.element.disabled) return layer.remove();
    const { width, height, x, y } = (this.#plot = computePlotLayout(panel.frame));
    if (layer.parentElement !== panel.element) panel.element.append(layer);
    layer.style.aspectRatio = `${width} / ${height}`;
    layer.classList.toggle("ml-several", rows.length > 3);
    while (layer.children.length > rows.length) layer.lastChild!.remove();
    rows.forEach(([pointX, pointY, classIndex], index) => {
      const handle = (layer.children[index] ??
        layer.appendChild(createElement("button", { type: "button" }))) as HTMLElement;
      handle.style.left = `${(100 * x(pointX!)) / width}%`;
      handle.style.top = `${(100 * y(pointY!)) / height}%`;
      const labelParts = [
        toPlainText(this.#control.label),
        rows.length > 1 && index + 1,
        this.#control.classes[classIndex!],
      ];
      handle.ariaLabel = `${labelParts.filter(Boolean).join(" ")}, at ${pointX} and ${pointY}. Move it with the arrow keys.`;
    });
  }

  #getHandleIndex(event: Event): number {
    return [...this.#layer.children].indexOf(event.target as Element);
  }

  #selectHandle(index: number): void {
    this.#selectedIndex = index;
    [...this.#layer.children].forEach((handle, i) => handle.classList.toggle("ml-selected", i === index));
  }

  /** Converts a pointer position to data coordinates. */
  #toDataCoordinates({ clientX, clientY }: { clientX: number; clientY: number }): number[] {
    const [bounds, plot] = [this.#layer.getBoundingClientRect(), this.#plot!];
    const scale = plot.width / bounds.width;
    return [plot.x.invert((clientX - bounds.left) * scale), plot.y.invert((clientY - bounds.top) * scale)];
  }

  #snapToGrid(coordinates: number[]): number[] {
    return this.#control.limits.map(([low, high], axis) => {
      const stepSize = this.#control.snap[axis]!;
      const stepCount = Math.min(
        Math.max(Math.round(coordinates[axis]! / stepSize), Math.ceil(low / stepSize)),
        Math.floor(high / stepSize),
      );
      return Number((stepCount * stepSize).toPrecision(12));
    });
  }

  #movePoint(index: number, coordinates: number[]): void {
    const row = [...this.#snapToGrid(coordinates), ...this.#rows[index]!.slice(2)];
    if (String(row) !== String(this.#rows[index])) this.#onChange(this.#rows.with(index, row));
  }

  #startDrag(downEvent: PointerEvent): void {
    const [index, handle] = [this.#getHandleIndex(downEvent), downEvent.target as HTMLElement];
    if (index < 0 || downEvent.button) return;
    this.#selectHandle(index);
    handle.setPointerCapture(downEvent.pointerId);
    // Preserve the pointer's offset from the handle's centre, so the point does not jump.
    const bounds = handle.getBoundingClientRect();
    const [dx, dy] = [
      bounds.left + bounds.width / 2 - downEvent.clientX,
      bounds.top + bounds.height / 2 - downEvent.clientY,
    ];
    const dragController = new AbortController();
    const handlePointerMove = ({ clientX, clientY }: PointerEvent): void => {
      if (Math.hypot(clientX - downEvent.clientX, clientY - downEvent.clientY) < 2) return;
      this.#movePoint(index, this.#toDataCoordinates({ clientX: clientX + dx, clientY: clientY + dy }));
    };
    handle.addEventListener("pointermove", handlePointerMove, { signal: dragController.signal });
    handle.addEventListener("lostpointercapture", () => dragController.abort(), { once: true });
  }

  #handleKeydown(event: KeyboardEvent): void {
    const [index, direction] = [this.#getHandleIndex(event), ARROW_DIRECTIONS[event.key]];
    if (direction) {
      const multiplier = event.shiftKey ? SHIFT_STEP_MULTIPLIER : 1;
      this.#movePoint(
        index,
        direction.map((sign, axis) => this.#rows[index]![axis]! + sign * multiplier * this.#control.snap[axis]!),
      );
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.#removePoint();
      (this.#layer.children[Math.min(index, this.#rows.length - 1)] as HTMLElement).focus();
    } else return;
    event.preventDefault();
  }

  /** Adds a point at `coordinates` or, if the point count is fixed, moves the selected point there. */
  #handleTap(coordinates: number[]): void {
    const { limits, fewest, most } = this.#control;
    if (!limits.every(([low, high], axis) => coordinates[axis]! >= low && coordinates[axis]! <= high)) return;
    const activeIndex = this.#rows.length === 1 ? 0 : this.#selectedIndex;
    if (most > fewest) this.#addPoint(coordinates);
    else if (activeIndex >= 0) this.#movePoint(activeIndex, coordinates);
  }

  #addPoint(coordinates: number[]): HTMLElement | void {
    const { most, classes } = this.#control;
    if (this.#rows.length >= most) return this.#field.setError(`There is room for ${most} points. Remove one first.`);
    this.#onChange([
      ...this.#rows,
      [...this.#snapToGrid(coordinates), ...(classes.length ? [this.#field.selectedIndex] : [])],
    ]);
    this.#selectHandle(this.#rows.length - 1);
    return this.#layer.lastElementChild as HTMLElement;
  }

  #removePoint(): void {
    if (this.#rows.length <= this.#control.fewest) return this.#field.setError("No more points can be removed.");
    this.#onChange(this.#rows.toSpliced(this.#selectedIndex < this.#rows.length ? this.#selectedIndex : -1, 1));
    this.#selectHandle(-1);
  }
}
