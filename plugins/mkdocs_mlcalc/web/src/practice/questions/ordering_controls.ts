import { createElement, parseTrustedHtml } from "../../dom.ts";
import { createAside, createBox, createButton, createHtmlBox, filterChildren } from "../components.ts";
import type { Part } from "../data.ts";
import { markAnswer, markOrdering } from "../marking.ts";
import { shuffleItems } from "../random.ts";
import { type ControlsRenderer, createHint } from "./instance.ts";

export const renderOrderingControls: ControlsRenderer = ({ variant, seed, answer }, onChange) => {
  const steps = variant.steps!;
  const initialOrder = answer.length
    ? [...steps].sort((a, b) => answer.indexOf(a.id) - answer.indexOf(b.id))
    : shuffleToZeroMarks(steps, seed);
  const list = createElement("ol", { class: "ml-steps" });
  const liveRegion = createElement("p", { class: "ml-spoken", role: "status" });

  // The neighbour moves, not the row, so the pressed button keeps the focus.
  const createMoveButton = (row: HTMLElement, direction: "up" | "down") => {
    const control = createButton(direction === "up" ? "↑" : "↓", () => {
      const neighbour = direction === "up" ? row.previousElementSibling : row.nextElementSibling;
      if (!neighbour) return;
      row[direction === "up" ? "after" : "before"](neighbour);
      const order = [...list.children].map((other) => (other as HTMLElement).dataset.id!);
      liveRegion.textContent = `Now at position ${order.indexOf(row.dataset.id!) + 1} of ${order.length}.`;
      onChange!(order);
    });
    control.setAttribute("aria-label", `Move ${direction}`);
    control.setAttribute("aria-describedby", row.firstElementChild!.id);
    return control;
  };
  for (const { id, html } of initialOrder) {
    const row = createElement(
      "li",
      { "data-id": id },
      Object.assign(createHtmlBox("ml-words", html)!, { id: `step-${seed}-${id}` }),
    );
    if (onChange) row.append(createMoveButton(row, "up"), createMoveButton(row, "down"));
    list.append(row);
  }

  const correctOrder =
    !onChange &&
    markAnswer("ordering", variant, answer).proportion < 1 &&
    createBox(
      "ml-key-order",
      createAside("The right order:"),
      createElement("ol", {}, ...steps.map(({ html }) => createElement("li", {}, parseTrustedHtml(html)))),
    );
  if (correctOrder && !answer.length) return correctOrder;
  const hint = onChange ? "Use the arrows to put these in order." : "Your order:";
  return createElement(
    "fieldset",
    { class: "ml-options" },
    ...filterChildren(createHint(hint), list, liveRegion, correctOrder),
  );
};

/** Returns an order of `steps` that scores zero, so the initial order reveals no part of the answer. */
function shuffleToZeroMarks(steps: Part[], seed: string): Part[] {
  for (let attempt = 0; ; attempt++) {
    const order = shuffleItems(steps, seed + attempt);
    if (
      !markOrdering(
        steps,
        order.map(({ id }) => id),
      ).proportion
    )
      return order;
  }
}
