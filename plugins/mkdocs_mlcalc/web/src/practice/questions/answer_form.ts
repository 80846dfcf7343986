// The answer form of quizzes and flashcard reviews, where an answer is marked on submission.
import { createElement } from "../../dom.ts";
import { type Child, createBox, createButton, createNotice } from "../components.ts";
import type { Answer, Question } from "../data.ts";
import { isAnswerComplete } from "../marking.ts";
import { generateSeed, sortByLeastSeen } from "../random.ts";
import type { QuestionInstance } from "./instance.ts";
import { renderQuestion } from "./view.ts";

export function createInstance(question: Question, previousVariantId = ""): QuestionInstance {
  return {
    question,
    variant: sortByLeastSeen(question.variants, [previousVariantId])[0]!,
    seed: generateSeed(),
    answer: [],
  };
}

export function createAnswerForm(
  instance: QuestionInstance,
  onChange: (answer: Answer) => void,
  onCheck: (answer: Answer) => void,
  ...extraActions: Child[]
) {
  let { answer } = instance;
  const validationMessage = createBox("ml-reminder");
  const view = renderQuestion(instance, (newAnswer) => {
    validationMessage.replaceChildren();
    onChange((answer = newAnswer));
  });
  const checkButton = createElement("button", { class: "ml-button ml-primary" }, "Check");
  const showAnswerButton = createButton("Show the answer", () => onCheck([]), "ml-quiet");
  const form = createElement(
    "form",
    {},
    view,
    validationMessage,
    createBox("ml-actions", checkButton, showAnswerButton, ...extraActions),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isAnswerComplete(instance.variant, answer)) return onCheck(answer);
    const message = !answer.length
      ? "Give an answer first."
      : instance.variant.key
        ? "Type one number, such as 0.75 or 3/4."
        : "Choose for every item first.";
    validationMessage.replaceChildren(createNotice(message));
  });
  return form;
}

export function focusVerdict(host: HTMLElement): void {
  const verdict = host.querySelector<HTMLElement>(".ml-verdict")!;
  verdict.focus({ preventScroll: true });
  verdict.parentElement!.scrollIntoView({ block: "nearest" });
}
