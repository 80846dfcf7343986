// Controls for the kinds single, multiple, true-false and faulty-line.
import { createElement } from "../../dom.ts";
import { createBox, createHtmlBox, filterChildren } from "../components.ts";
import type { QuestionKind } from "../data.ts";
import { shuffleItems } from "../random.ts";
import {
  type ControlsRenderer,
  createHint,
  createInputFactory,
  createVerdictTag,
  getCheckedValues,
} from "./instance.ts";

const HINTS: Partial<Record<QuestionKind, string>> = {
  single: "Choose one.",
  multiple: "Choose all that apply. A wrong tick costs marks.",
  "true-false": "True or false?",
  "faulty-line": "Choose the faulty line.",
};

export const renderChoiceControls: ControlsRenderer = ({ question: { kind }, variant, seed, answer }, onChange) => {
  const hasFixedOrder = kind === "true-false" || kind === "faulty-line";
  const createInput = createInputFactory(kind === "multiple" ? "checkbox" : "radio", !onChange);
  const rows = (hasFixedOrder ? variant.options! : shuffleItems(variant.options!, seed)).map(
    ({ id, html, right, why }) => {
      const isSelected = answer.includes(id);
      const row = createBox(
        "ml-option",
        createElement("label", {}, ...filterChildren(createInput(id, isSelected), createHtmlBox("ml-words", html))),
      );
      if (!onChange && (isSelected || right)) {
        const verdict = isSelected
          ? `Your answer: ${right ? "right" : "wrong"}`
          : kind === "multiple"
            ? "Missed: this one is right"
            : "The right answer";
        row.dataset.state = !right ? "wrong" : isSelected ? "right" : "missed";
        row.append(createBox("ml-why", createVerdictTag(verdict, right), createHtmlBox("ml-words", why)));
      }
      return row;
    },
  );
  const group = createElement("fieldset", { class: `ml-options ml-${kind}` }, createHint(HINTS[kind]!), ...rows);
  group.addEventListener("change", () => onChange?.(getCheckedValues(group)));
  return group;
};
