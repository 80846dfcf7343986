// Renders a question instance, either editable or marked.
import { createElement } from "../../dom.ts";
import { createAside, createBox, createHtmlBox, createSectionLink, formatScore, getOutcome } from "../components.ts";
import type { Answer, Catalogue, Variant } from "../data.ts";
import { markAnswer } from "../marking.ts";
import { renderChoiceControls } from "./choice_controls.ts";
import type { ControlsRenderer, QuestionInstance } from "./instance.ts";
import { renderMatchingControls } from "./matching_controls.ts";
import { renderOrderingControls } from "./ordering_controls.ts";
import { renderTextControls } from "./text_controls.ts";

const VERDICTS = { right: "Right", "partly right": "Partly right", wrong: "Not right", "not answered": "Not answered" };

function selectControlsRenderer({ options, items, steps }: Variant): ControlsRenderer {
  return options
    ? renderChoiceControls
    : items
      ? renderMatchingControls
      : steps
        ? renderOrderingControls
        : renderTextControls;
}

export function markInstance({ question, variant, answer }: QuestionInstance): number {
  return markAnswer(question.kind, variant, answer).proportion;
}

export function renderQuestion(instance: QuestionInstance, onChange?: (answer: Answer) => void): HTMLElement {
  const view = createBox(
    "ml-question",
    createHtmlBox("ml-prompt", instance.variant.prompt),
    selectControlsRenderer(instance.variant)(instance, onChange),
  );
  Object.assign(view.dataset, { id: instance.question.id, variant: instance.variant.id });
  return view;
}

export function renderMarkedQuestion(instance: QuestionInstance, catalogue: Catalogue): HTMLElement {
  const { question, variant, answer } = instance;
  const { proportion, note, why } = markAnswer(question.kind, variant, answer);
  const correctAnswer = variant.key?.text ?? variant.accept?.[0];
  const outcome = getOutcome(proportion, answer);
  const link = createSectionLink(catalogue, question.section);
  const feedback = createBox(
    "ml-feedback",
    createElement(
      "p",
      { class: "ml-verdict", tabindex: "-1" },
      createElement("b", {}, VERDICTS[outcome]),
      " ",
      createElement("span", {}, formatScore(proportion * question.marks, question.marks)),
    ),
    proportion < 1 && note && createElement("p", {}, note),
    createHtmlBox("ml-mistake", why ?? ""),
    proportion < 1 &&
      correctAnswer &&
      createElement("p", {}, "The answer is ", createElement("b", {}, correctAnswer), "."),
    createHtmlBox("ml-solution", variant.solution),
    link && createAside("Read more: ", link),
  );
  feedback.dataset.state = outcome;
  const view = renderQuestion(instance);
  view.append(feedback);
  return view;
}
