// Playback of a steps control: run, pause, step and reset.
import type { Steps } from "./types.ts";
import { renderButtonLabel } from "./view/controls.ts";

interface PlaybackTarget {
  getStep(): number;
  getLastStep(): number;
  /** Resolves to true once `step` is rendered, or to false if it has no scene. */
  goToStep(step: number): Promise<boolean>;
  onPlay(): void;
  onPause(): void;
}

export class Player {
  #playbackController?: AbortController;
  readonly #control: Steps;
  readonly #target: PlaybackTarget;
  readonly #playButton: HTMLElement | null;

  constructor(control: Steps, element: HTMLElement, target: PlaybackTarget, signal: AbortSignal) {
    [this.#control, this.#target] = [control, target];
    this.#playButton = element.querySelector("[data-action=run]");
    const destinations = {
      reset: () => control.start,
      back: () => Math.max(target.getStep() - 1, control.start),
      step: () => Math.min(target.getStep() + 1, target.getLastStep()),
    };
    for (const [action, getDestination] of Object.entries(destinations)) {
      const handleClick = (): void => {
        this.pause();
        if (getDestination() !== target.getStep()) void target.goToStep(getDestination());
      };
      element.querySelector(`[data-action=${action}]`)?.addEventListener("click", handleClick, { signal });
    }
    this.#playButton?.addEventListener("click", () => (this.isPlaying ? this.pause() : this.#play()), { signal });
    element.addEventListener("input", () => this.pause(), { signal });
    signal.addEventListener("abort", () => this.pause());
  }

  get isPlaying(): boolean {
    return Boolean(this.#playbackController);
  }

  pause(): void {
    if (!this.#playbackController) return;
    this.#playbackController.abort();
    this.#playbackController = undefined;
    this.#playButton!.innerHTML = renderButtonLabel("Run");
    this.#target.onPause();
  }

  async #play(): Promise<void> {
    const target = this.#target;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return void target.goToStep(target.getLastStep());
    const { signal } = (this.#playbackController = new AbortController());
    this.#playButton!.innerHTML = renderButtonLabel("Pause");
    target.onPlay();
    let nextStep = target.getStep() < target.getLastStep() ? target.getStep() + 1 : this.#control.start;
    while (!signal.aborted) {
      const frameDelay = new Promise((resolve) => setTimeout(resolve, this.#control.pace! * 1000));
      if (!(await target.goToStep(nextStep)) || target.getStep() >= target.getLastStep()) break;
      await frameDelay;
      nextStep = target.getStep() + 1;
    }
    if (!signal.aborted) this.pause();
  }
}
