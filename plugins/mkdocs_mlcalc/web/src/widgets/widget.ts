// A hydrated widget: holds the controls' values, and keeps the rendered scene in sync with them.
import { createElement } from "../dom.ts";
import { python, PythonAbortError, PythonCallError } from "../python/client.ts";
import { Field } from "./fields.ts";
import { GestureTracker } from "./gestures.ts";
import { Handles } from "./handles.ts";
import { createStateUrl, readValuesFromUrl } from "./link.ts";
import { Player } from "./player.ts";
import { WidgetRenderer } from "./renderer.ts";
import { SceneProvider, type SceneResponse } from "./states.ts";
import { TaskProgress } from "./task_progress.ts";
import type { Scene, Values } from "./types.ts";
import { ViewportFit } from "./viewport_fit.ts";

const MAX_INTERMEDIATE_LATENCY_MS = 150; // a response this fast is rendered even if a drag has changed the values
const ERROR_DELAY_MS = 600; // a partly typed number is often invalid

export async function hydrateWidget(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const provider = await SceneProvider.load(root.dataset.states!);
  if (!signal.aborted) new Widget(root, provider, signal).initialize();
}

class Widget {
  readonly #root: HTMLElement;
  readonly #provider: SceneProvider;
  readonly #renderer: WidgetRenderer;
  readonly #fit: ViewportFit;
  readonly #gestures: GestureTracker;
  readonly #progress = new TaskProgress();
  readonly #fields: Field[];
  readonly #handles = new Map<string, Handles>();
  readonly #player?: Player;
  #values: Values;
  #scene: Scene;
  #lastEditedField?: Field; // the last field that received free-form input
  #needsScene = false;
  #pendingRequest?: Promise<void>;
  #errorTimer?: number;

  constructor(root: HTMLElement, provider: SceneProvider, signal: AbortSignal) {
    [this.#root, this.#provider, this.#renderer, this.#values] = [
      root,
      provider,
      new WidgetRenderer(root),
      provider.initialValues,
    ];
    this.#scene = provider.findPrecomputedScene(provider.initialValues)!;
    this.#fit = new ViewportFit(root, signal);
    this.#gestures = new GestureTracker(root, () => this.#handleSettle(), signal);
    this.#fields = provider.form.controls.map(
      (control) => new Field(control, root.querySelector(`fieldset[data-name="${CSS.escape(control.name)}"]`)!),
    );
    for (const field of this.#fields) {
      const { control, element } = field;
      if (control.kind === "points")
        this.#handles.set(control.name, new Handles(field, (rows) => this.#editField(field, rows), signal));
      // The radio buttons of a points control only select the class of the next point.
      const input = control.kind === "points" ? element.querySelector("textarea") : element;
      input?.addEventListener("input", () => this.#editField(field, field.readValue()!), { signal });
      if (control.kind !== "steps") continue;
      const playbackTarget = {
        getStep: () => this.#values[control.name] as number,
        getLastStep: () => this.#scene.last!,
        goToStep: (step: number) => this.#editField(field, step),
        onPlay: () => (this.#gestures.isPlaying = true),
        onPause: () => (this.#gestures.isPlaying = false),
      };
      this.#player = new Player(control, element, playbackTarget, signal);
    }
    this.#presetButtons.forEach((button, index) =>
      button.addEventListener("click", () => this.#applyPreset(provider.form.presets[index]!.values), { signal }),
    );
    root.querySelector("[data-action=restart]")!.addEventListener("click", () => this.#restart(), { signal });
    root
      .querySelector("[data-action=link]")!
      .addEventListener("click", (event) => this.#copyLink(event.target as HTMLElement), { signal });
    python.watchState(() => this.#showPythonStatus(), signal);
  }

  /** Applies the values from the URL, and any input made before hydration. */
  initialize(): void {
    const currentEntries = this.#fields.map((field) => [field.control.name, field.readValue() ?? field.control.start]);
    const values = { ...Object.fromEntries(currentEntries), ...readValuesFromUrl(this.#root.id, this.#provider.form) };
    this.#renderer.showNotice("");
    if (JSON.stringify(values) === JSON.stringify(this.#values)) this.#updateControls();
    else void this.#setValues(values);
    this.#root.toggleAttribute("data-live", true);
  }

  get #presetButtons(): NodeListOf<HTMLElement> {
    return this.#root.querySelectorAll("[data-preset]");
  }

  #editField(field: Field, value: Values[string]): Promise<boolean> {
    const { control } = field;
    if (control.kind !== "steps" && !("values" in control)) this.#lastEditedField = field;
    this.#gestures.recordChange(control.name, control.kind === "choice" || control.kind === "toggle");
    const resets =
      control.kind === "steps" ? control.resets.map((name) => [name, this.#provider.initialValues[name]]) : [];
    return this.#setValues({ ...Object.fromEntries(resets), [control.name]: value });
  }

  #applyPreset(values: Values): void {
    this.#gestures.recordChange("", true);
    void this.#setValues(values);
  }

  /** A scene that is still being computed is counted when it arrives. */
  #handleSettle(): void {
    if (this.#root.hasAttribute("data-stale")) return;
    this.#renderScene(this.#scene, true);
    this.#renderer.announceResult();
  }

  #renderScene(scene: Scene, isSettled: boolean): void {
    this.#progress.update(scene.task, isSettled);
    this.#fit.preservePosition(() => this.#renderer.renderScene(scene, this.#progress, this.#provider.typeset));
    if (!this.#gestures.isDragging) this.#fit.revealActiveControl();
  }

  /** Resolves to whether there is a scene for the new values. */
  async #setValues(changes: Values): Promise<boolean> {
    this.#values = { ...this.#values, ...changes };
    clearTimeout(this.#errorTimer);
    const scene = this.#provider.findPrecomputedScene(this.#values);
    this.#needsScene = !scene;
    if (scene) this.#applyResponse({ scene });
    else {
      this.#renderer.stale = true;
      this.#updateControls();
      this.#showPythonStatus();
      // After a failure, only the student restarts the download, since it costs mobile data.
      if (python.state.phase !== "failed") await this.#requestScene();
    }
    return !this.#root.hasAttribute("data-stale");
  }

  /** Keeps at most one request in flight, always for the latest values. */
  #requestScene(): Promise<void> {
    const processRequests = async (): Promise<void> => {
      while (this.#needsScene) {
        const [values, startTime] = [this.#values, performance.now()];
        const response = await this.#provider.computeScene(values).catch(classifyError);
        if (response === "failed") return this.#showPythonStatus(true);
        if (response === "retry" || !this.#needsScene) continue;
        if (values === this.#values) this.#applyResponse(response);
        else if ("scene" in response && performance.now() - startTime < MAX_INTERMEDIATE_LATENCY_MS) {
          this.#renderScene(response.scene, false);
          this.#renderer.stale = true;
        }
      }
    };
    return (this.#pendingRequest ??= processRequests().finally(() => (this.#pendingRequest = undefined)));
  }

  #applyResponse(response: SceneResponse): void {
    this.#needsScene = false;
    this.#renderer.showNotice("");
    if ("refusal" in response) {
      const invalidField =
        this.#fields.find(({ control }) => control.name === response.control) ??
        this.#lastEditedField ??
        this.#fields[0];
      this.#errorTimer = setTimeout(() => {
        for (const field of this.#fields) field.setError(field === invalidField ? response.refusal : "");
        this.#renderer.announce(response.refusal);
        this.#fit.fitDisplay(); // the message makes the field taller
        this.#fit.revealActiveControl();
      }, ERROR_DELAY_MS);
      return;
    }
    const [{ steps }, { scene }] = [this.#provider, response];
    if (steps) this.#values[steps.name] = Math.min(this.#values[steps.name] as number, scene.last!);
    for (const field of this.#fields) field.setError("");
    this.#renderScene((this.#scene = scene), this.#gestures.isSettled);
    this.#updateControls();
    if (!this.#player?.isPlaying) this.#renderer.announceResult();
  }

  #updateControls(): void {
    const [values, scene] = [this.#values, this.#scene];
    for (const field of this.#fields) field.writeValue(values[field.control.name]!, scene);
    this.#provider.form.presets.forEach((preset, index) => {
      const matches = Object.entries(preset.values).every(([name, value]) => String(value) === String(values[name]));
      this.#presetButtons[index]!.setAttribute("aria-pressed", String(matches));
    });
    const elements = this.#root.querySelectorAll(".ml-stage > *");
    const panels = [...scene.stage, ...scene.details].flatMap((block, i) =>
      block.kind === "panel" ? { element: elements[i]!, frame: block.frame } : [],
    );
    for (const [name, handles] of this.#handles) {
      const rows = typeof values[name] === "string" ? scene.typedPoints?.[name] : (values[name] as number[][]);
      handles.render(rows, panels.find(({ frame }) => frame.drag === name));
    }
  }

  #showPythonStatus(hasFailed = python.state.phase === "failed"): void {
    const { state, statusMessage } = python;
    if (!this.#needsScene) return;
    if (hasFailed) {
      const retryButton = createElement("button", { type: "button", class: "ml-chip" }, "Try again");
      retryButton.addEventListener("click", () => this.#requestScene());
      this.#renderer.showNotice(
        `${statusMessage || "Something could not be loaded."} The prepared examples still work.`,
        retryButton,
      );
    } else if (state.phase === "loading") {
      this.#renderer.showNotice(
        statusMessage,
        createElement("progress", { value: String(state.proportion), "aria-label": "Download" }),
      );
    } else if (state.phase === "ready") {
      this.#renderer.showNotice("");
      void this.#requestScene(); // another element may have started Python since the failure
    }
  }

  #restart(): void {
    this.#player?.pause();
    this.#gestures.recordChange("", true);
    this.#progress.reset();
    void this.#setValues(this.#provider.initialValues);
  }

  async #copyLink(button: HTMLElement): Promise<void> {
    const link = createStateUrl(this.#root.id, this.#provider.form, this.#values);
    history.replaceState(history.state, "", link);
    try {
      await navigator.clipboard.writeText(link);
      button.textContent = "Link copied";
    } catch {
      button.textContent = "See the address bar";
    }
    this.#renderer.announce(button.textContent);
    setTimeout(() => (button.textContent = "Copy link"), 3000);
  }
}

function classifyError(error: Error): SceneResponse | "retry" | "failed" {
  if (error instanceof PythonAbortError) return "retry";
  console.warn(error);
  return error instanceof PythonCallError
    ? { refusal: "These values give no result. Try others.", control: null }
    : "failed";
}
