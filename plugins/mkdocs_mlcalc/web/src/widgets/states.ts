// Provides scenes: precomputed by the build where possible, and otherwise computed in Python.
import { getAssetUrl } from "../assets.ts";
import { checkRelease } from "../offline/release.ts";
import { python } from "../python/client.ts";
import type { Form, Scene, Steps, Value, Values } from "./types.ts";
import type { Typeset } from "./view/html.ts";

interface StatesFile extends Form {
  target: string;
  data: string;
  maths: boolean;
  parts: unknown[];
  states: [Value[], unknown][];
}

export type SceneResponse = { scene: Scene } | { refusal: string; control: string | null };

export class SceneProvider {
  readonly form: Form;
  readonly steps?: Steps;
  typeset: Typeset = () => "";
  readonly #file: StatesFile;
  readonly #precomputedScenes: Map<string, unknown>;
  readonly #resolvedParts = new Map<number, unknown>();

  static async load(name: string): Promise<SceneProvider> {
    const response = await fetch(getAssetUrl(`widgets/${name}`));
    const provider = new SceneProvider(await response.json());
    if (provider.#file.maths) await provider.#loadKatex();
    return provider;
  }

  private constructor(file: StatesFile) {
    this.form = this.#file = file;
    this.steps = file.controls.find((control) => control.kind === "steps");
    this.#precomputedScenes = new Map(file.states.map(([values, scene]) => [JSON.stringify(values), scene]));
  }

  get initialValues(): Values {
    return Object.fromEntries(this.form.controls.map(({ name, start }) => [name, start]));
  }

  findPrecomputedScene(values: Values): Scene | undefined {
    const exact = this.#findExactScene(values);
    if (exact || !this.steps) return exact;
    // Another control may have reduced the step count, in which case the last step is shown.
    const { name, start } = this.steps;
    const lastStep = this.#findExactScene({ ...values, [name]: start })?.last ?? undefined;
    return lastStep === undefined ? undefined : this.#findExactScene({ ...values, [name]: lastStep });
  }

  async computeScene(values: Values): Promise<SceneResponse> {
    const { target, data } = this.#file;
    const response = await python.call<SceneResponse>("mkdocs_mlcalc.browser_runtime.widgets:respond_to_input", target, data, values);
    if (JSON.stringify(response).includes('"tex":')) await this.#loadKatex();
    return response;
  }

  async #loadKatex(): Promise<void> {
    const { default: katex } = await import("katex").catch((error) => {
      checkRelease();
      throw error;
    });
    this.typeset = (tex, displayMode) =>
      katex.renderToString(tex, { displayMode, strict: "ignore", throwOnError: false });
  }

  #findExactScene(values: Values): Scene | undefined {
    const key = JSON.stringify(this.form.controls.map(({ name }) => values[name]));
    return this.#resolveReferences(this.#precomputedScenes.get(key)) as Scene | undefined;
  }

  /** Resolves `{$: index}` references. A shared part keeps its identity, so the renderer can skip it. */
  #resolveReferences(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.#resolveReferences(item));
    if (!("$" in value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.#resolveReferences(item)]));
    const index = value.$ as number;
    if (!this.#resolvedParts.has(index))
      this.#resolvedParts.set(index, this.#resolveReferences(this.#file.parts[index]));
    return this.#resolvedParts.get(index);
  }
}
