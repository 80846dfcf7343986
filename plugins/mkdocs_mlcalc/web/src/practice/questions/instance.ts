import { createElement } from "../../dom.ts";
import type { Answer, Question, Variant } from "../data.ts";
import { generateSeed } from "../random.ts";

/** A question with its selected variant, its shuffle seed and the student's answer. */
export interface QuestionInstance {
  question: Question;
  variant: Variant;
  seed: string;
  answer: Answer;
}

/** Renders the controls of one question kind. Without `onChange` they are read-only and show the correct answer. */
export type ControlsRenderer = (instance: QuestionInstance, onChange?: (answer: Answer) => void) => HTMLElement;

export function createVerdictTag(text: string, isCorrect: boolean): HTMLElement {
  return createElement("span", { class: "ml-tag", "data-state": isCorrect ? "right" : "wrong" }, text);
}

export function createHint(text: string): HTMLElement {
  return createElement("legend", { class: "ml-aside" }, text);
}

/** Returns a factory for the inputs of one group, whose `name` is unique in the page. */
export function createInputFactory(type: "radio" | "checkbox", disabled: boolean) {
  const name = generateSeed();
  return (value: string, checked: boolean) =>
    Object.assign(createElement("input", { type, name, value }), { checked, disabled });
}

export function getCheckedValues(container: HTMLElement): Answer {
  return [...container.querySelectorAll<HTMLInputElement>(":checked")].map((input) => input.value);
}
