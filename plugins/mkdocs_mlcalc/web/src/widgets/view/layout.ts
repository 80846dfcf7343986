import { PYTHON_SIZE } from "../../python/size.ts";
import type { Block, Form, Scene } from "../types.ts";
import { renderButton, renderControls } from "./controls.ts";
import { renderRichText, renderTag, type Typeset } from "./html.ts";
import { getBlockClass, renderBlock, renderReadouts, renderTask } from "./scene.ts";

/**
 * Renders a widget in its initial state. The browser updates its parts, but never this structure.
 * Room is reserved for `longestSentence`, so that the controls below the sentence do not move.
 */
export function renderWidget(id: string, form: Form, scene: Scene, longestSentence: string, typeset: Typeset): string {
  const renderBlocks = (blocks: Block[]): string[] =>
    blocks.map((block) =>
      renderTag(
        "div",
        { class: getBlockClass(block) },
        renderTag("div", { class: "ml-result" }, renderBlock(block, typeset)),
      ),
    );
  const downloadNote = form.complete ? "" : `Values of your own need Python, a single download of ${PYTHON_SIZE}.`;
  const sentence = renderTag("p", { class: "ml-sentence ml-result" }, renderRichText(scene.sentence, typeset));
  const display = renderTag(
    "div",
    { class: "ml-widget-display" },
    renderTag("p", { class: "ml-task" }, renderTask(scene.task, { isSolved: false, solvedCount: 0 }, typeset)),
    renderTag("div", { class: "ml-stage" }, ...renderBlocks(scene.stage)),
    renderTag("dl", { class: "ml-readouts ml-result" }, renderReadouts(scene, typeset)),
    renderTag("div", { class: "ml-sentence-slot", "data-longest": longestSentence }, sentence),
    renderTag("div", { class: "ml-notice", hidden: true }),
  );
  const controls = renderControls(id, form, scene, typeset);
  return [
    // The display sticks only within this element, so it never covers the details.
    renderTag("div", {}, display, renderTag("form", { class: "ml-controls", autocomplete: "off" }, controls)),
    renderTag("div", { class: "ml-stage ml-details" }, ...renderBlocks(scene.details)),
    renderTag(
      "div",
      { class: "ml-widget-foot" },
      renderButton("restart", "Start again", "ml-quiet"),
      renderButton("link", "Copy link", "ml-quiet"),
      renderTag("span", {}, downloadNote),
    ),
    renderTag("noscript", {}, "The controls need JavaScript."),
    renderTag("div", { class: "ml-spoken", role: "status" }),
  ].join("");
}
