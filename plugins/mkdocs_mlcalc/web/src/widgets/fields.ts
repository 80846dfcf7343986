// Reads values from a widget's inputs, and writes values back to them.
import type { Control, Scene, Value } from "./types.ts";
import { formatPoints, formatStep } from "./view/controls.ts";

export class Field {
  readonly control: Control;
  readonly element: HTMLFieldSetElement;
  readonly #inputs: HTMLInputElement[];
  readonly #textInput: HTMLInputElement | null;

  constructor(control: Control, element: HTMLFieldSetElement) {
    this.control = control;
    this.element = element;
    this.#inputs = [...element.querySelectorAll<HTMLInputElement>("input, textarea")];
    this.#textInput = element.querySelector("[type=text], textarea");
  }

  /** Returns undefined for points with no text field, whose value is held by their handles. */
  readValue(): Value | undefined {
    const [{ control }, input] = [this, this.#inputs[0]!];
    switch (control.kind) {
      case "slider":
        return control.values[input.valueAsNumber];
      case "steps":
        return input.valueAsNumber;
      case "choice":
        return control.values[this.selectedIndex];
      case "toggle":
        return input.checked;
      case "points": {
        // Unchanged text keeps the initial state, which is precomputed.
        const text = this.#textInput?.value;
        return text === formatPoints(control.start) ? control.start : text;
      }
      default:
        return input.value;
    }
  }

  /** The index of the checked radio button. */
  get selectedIndex(): number {
    return Number(this.#inputs.find((input) => input.checked)?.value ?? 0);
  }

  writeValue(value: Value, scene: Scene): void {
    const [{ control }, input] = [this, this.#inputs[0]!];
    this.element.disabled = scene.disabled.includes(control.name);
    switch (control.kind) {
      case "slider": {
        const index = control.values.indexOf(value as number);
        return this.#setSlider(index, control.texts[index]!);
      }
      case "steps":
        input.max = String(scene.last);
        return this.#setSlider(value as number, formatStep(value as number, scene.last!));
      case "choice":
        for (const radio of this.#inputs) radio.checked = control.values[Number(radio.value)] === value;
        return;
      case "toggle":
        input.checked = value as boolean;
        return;
      default: {
        const text = Array.isArray(value) ? formatPoints(value) : (value as string);
        if (this.#textInput && this.#textInput.value !== text) this.#textInput.value = text;
      }
    }
  }

  setError(message: string): void {
    this.element.querySelector(".ml-refusal")!.textContent = message;
    if (this.#textInput) this.#textInput.ariaInvalid = message ? "true" : null;
  }

  #setSlider(index: number, text: string): void {
    this.#inputs[0]!.value = String(index);
    this.#inputs[0]!.setAttribute("aria-valuetext", text);
    this.element.querySelector(".ml-value")!.textContent = text;
  }
}
