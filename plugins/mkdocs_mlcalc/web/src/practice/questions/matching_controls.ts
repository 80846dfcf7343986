// Controls for the kinds matching and sorting, which assign one target to each item.
import { createElement, parseTrustedHtml } from "../../dom.ts";
import { createBox, createHtmlBox, filterChildren } from "../components.ts";
import { shuffleItems } from "../random.ts";
import {
  type ControlsRenderer,
  createHint,
  createInputFactory,
  createVerdictTag,
  getCheckedValues,
} from "./instance.ts";

const MAX_CHIP_LABEL_LENGTH = 16; // characters

export const renderMatchingControls: ControlsRenderer = ({ question, variant, seed, answer }, onChange) => {
  const isMatching = question.kind === "matching";
  const targets = isMatching ? shuffleItems(variant.targets!, `${seed}-targets`) : variant.targets!;
  const usesLetters =
    isMatching && targets.some(({ html }) => parseTrustedHtml(html).textContent!.length > MAX_CHIP_LABEL_LENGTH);
  const createChipLabel = (html: string, index: number) =>
    usesLetters
      ? [String.fromCharCode(65 + index), createElement("span", { class: "ml-spoken" }, ": ", parseTrustedHtml(html))]
      : [parseTrustedHtml(html)];

  const rows = shuffleItems(variant.items!, seed).map((item) => {
    const createInput = createInputFactory("radio", !onChange);
    const chips = targets.map(({ id, html }, index) => {
      const value = `${item.id}:${id}`;
      return createElement(
        "label",
        { class: "ml-chip" },
        createInput(value, answer.includes(value)),
        createElement("span", {}, ...createChipLabel(html, index)),
      );
    });
    const row = createElement(
      "fieldset",
      { class: "ml-item" },
      createElement("legend", {}, parseTrustedHtml(item.html)),
      createBox("ml-chips", ...chips),
    );
    if (!onChange) {
      const isCorrect = answer.includes(`${item.id}:${item.target}`);
      const isBlank = !answer.some((pair) => pair.startsWith(`${item.id}:`));
      const verdict = createVerdictTag(
        isCorrect ? "Right" : isBlank ? "Answer: " : "Should be: ",
        isCorrect || isBlank,
      );
      if (!isCorrect) verdict.append(parseTrustedHtml(targets.find(({ id }) => id === item.target)!.html));
      row.dataset.state = isCorrect ? "right" : isBlank ? "not answered" : "wrong";
      row.append(createBox("ml-why", verdict, createHtmlBox("ml-words", item.why)));
    }
    return row;
  });

  const letterList =
    usesLetters &&
    createElement(
      "ol",
      { class: "ml-lettered", type: "A" },
      ...targets.map(({ html }) => createElement("li", {}, parseTrustedHtml(html))),
    );
  const hint = isMatching ? "Choose a match for each." : "Choose a group for each.";
  const group = createElement(
    "fieldset",
    { class: "ml-options" },
    ...filterChildren(createHint(hint), letterList, ...rows),
  );
  group.addEventListener("change", () => onChange?.(getCheckedValues(group)));
  return group;
};
