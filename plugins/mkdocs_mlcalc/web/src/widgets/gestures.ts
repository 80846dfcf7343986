// Tells when a student has settled on the controls' values. A task counts only then, not during a sweep.

const SETTLE_DELAY_MS = 700; // longer than the pause between the key presses or taps of one sweep

export class GestureTracker {
  readonly #onSettle: () => void;
  readonly #pointers = new Set<number>();
  #isKeyDown = false;
  #isPlaying = false;
  #pendingControl?: string; // the control whose latest change has not settled
  #timer?: number;

  constructor(root: HTMLElement, onSettle: () => void, signal: AbortSignal) {
    this.#onSettle = onSettle;
    const options = { signal, capture: true };
    const handlePointerDown = ({ target, pointerId, button }: PointerEvent): void => {
      if (!button && (target as Element).matches("[type=range], .ml-handles button")) this.#pointers.add(pointerId);
    };
    const handlePointerUp = ({ pointerId }: PointerEvent): void => {
      if (this.#pointers.delete(pointerId)) this.#scheduleSettle(0);
    };
    const handleKeyUp = (): void => {
      this.#isKeyDown = false;
      this.#scheduleSettle(SETTLE_DELAY_MS);
    };
    root.addEventListener("pointerdown", handlePointerDown, options);
    root.addEventListener("keydown", () => (this.#isKeyDown = true), options);
    // A release may happen outside the widget.
    for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, handlePointerUp, options);
    addEventListener("keyup", handleKeyUp, options);
    addEventListener("blur", handleKeyUp, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isSettled(): boolean {
    return this.#pendingControl === undefined;
  }

  get isDragging(): boolean {
    return this.#pointers.size > 0;
  }

  /** Playback is a sweep, which settles where it stops. */
  set isPlaying(isPlaying: boolean) {
    this.#isPlaying = isPlaying;
    this.#scheduleSettle(0);
  }

  /** Call before the values change. With `isSelection`, a tap settles at once; arrow keys still sweep. */
  recordChange(control: string, isSelection: boolean): void {
    // A student who turns to another control has left the previous one where it is.
    if (control !== this.#pendingControl && !this.#isPlaying) this.#settle();
    this.#pendingControl = control;
    this.#scheduleSettle(isSelection ? 0 : SETTLE_DELAY_MS);
  }

  #scheduleSettle(delay: number): void {
    clearTimeout(this.#timer);
    if (!this.isDragging && !this.#isKeyDown && !this.#isPlaying) this.#timer = setTimeout(() => this.#settle(), delay);
  }

  #settle(): void {
    if (this.isSettled) return;
    this.#pendingControl = undefined;
    this.#onSettle();
  }
}
