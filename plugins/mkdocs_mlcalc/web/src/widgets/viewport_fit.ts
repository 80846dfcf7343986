// Keeps a widget's display (task, stage, read-outs and sentence) on screen with the control in use.
// The display sticks under the site's header, and the controls scroll beneath it.

const MIN_SCALE = 0.5;
const SCALE_STEP = 0.025;
const MIN_CONTROL_HEIGHT = 96; // pixels; on a screen with less room, the display does not stick
const MAX_CONTROL_PROPORTION = 0.5; // of the screen; a taller control scrolls
const MARGIN = 6; // pixels

export class ViewportFit {
  readonly #root: HTMLElement;
  readonly #display: HTMLElement;
  readonly #controls: HTMLElement;
  #scale = 1;
  #activeElement?: Element; // the input or handle in use
  #scrollY = 0; // any other scroll position means that the student has scrolled away from it

  constructor(root: HTMLElement, signal: AbortSignal) {
    this.#root = root;
    this.#display = root.querySelector(".ml-widget-display")!;
    this.#controls = root.querySelector(".ml-controls")!;
    const refit = (): void => {
      this.#setScale(1);
      this.fitDisplay();
    };
    const handleUse = ({ type, target }: Event): void => {
      const element = target as Element;
      // A button's label may be replaced while the button is in use.
      [this.#activeElement, this.#scrollY] = [element.closest("button") ?? element, scrollY];
      // After a pointer's press, scrolling would move the control from under it.
      if (type === "focusin" && element.matches(":focus-visible")) this.revealActiveControl();
    };
    for (const type of ["focusin", "pointerdown", "keydown", "input"])
      root.addEventListener(type, handleUse, { signal, capture: true });
    addEventListener("resize", refit, { signal });
    refit();
  }

  /** Calls `render`, and keeps the control in use under the pointer if the display's height changes. */
  preservePosition(render: () => void): void {
    const [height, top] = [this.#display.offsetHeight, this.#controls.getBoundingClientRect().top];
    const isInUse = scrollY === this.#scrollY && this.#controls.contains(this.#activeElement ?? null);
    render();
    if (this.#display.offsetHeight === height) return;
    this.fitDisplay();
    if (!isInUse) return;
    scrollBy({ top: this.#controls.getBoundingClientRect().top - top, behavior: "instant" });
    this.#scrollY = scrollY;
  }

  /** Scrolls as little as possible to show the control in use together with the display. */
  revealActiveControl(): void {
    const element = this.#activeElement;
    const container = element?.closest(".ml-controls > *, .ml-widget-display");
    if (!container || scrollY !== this.#scrollY || !this.#root.hasAttribute("data-sticky")) return;
    // A handle is inside the display. Any other element may be part of a control that is too tall to fit.
    for (const target of container === this.#display ? [container] : [container, element!])
      target.scrollIntoView({ block: "nearest", behavior: "instant" });
    this.#scrollY = scrollY;
  }

  /** The scale only decreases, so that the picture does not change size back and forth between scenes. */
  fitDisplay(): void {
    const headerHeight = document.querySelector<HTMLElement>(".md-header")?.offsetHeight ?? 0;
    const available = document.documentElement.clientHeight - headerHeight - MARGIN;
    const heights = [...this.#controls.children].map((control) => (control as HTMLElement).offsetHeight);
    const controlHeight = Math.min(Math.max(0, ...heights), MAX_CONTROL_PROPORTION * available);
    const getFreeHeight = (): number => available - this.#display.offsetHeight;
    while (getFreeHeight() < controlHeight && this.#scale > MIN_SCALE) this.#setScale(this.#scale - SCALE_STEP);
    const canStick = getFreeHeight() >= Math.min(controlHeight, MIN_CONTROL_HEIGHT);
    if (!canStick) this.#setScale(1);
    this.#root.toggleAttribute("data-sticky", canStick);
    this.#root.style.setProperty("--header-height", `${headerHeight}px`);
    this.#root.style.setProperty("--display-height", `${this.#display.offsetHeight}px`);
  }

  #setScale(scale: number): void {
    this.#scale = scale;
    this.#root.style.setProperty("--stage-scale", scale.toFixed(3));
  }
}
