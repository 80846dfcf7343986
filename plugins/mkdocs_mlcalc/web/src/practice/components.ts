// UI components and formatters that the practice screens share.
import { createElement, parseTrustedHtml } from "../dom.ts";
import { type Answer, type Catalogue, SITE_URL } from "./data.ts";
import { formatCount } from "./marking.ts";

export type Child = Node | string | false | undefined;

export function filterChildren(...children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function createBox(className: string, ...children: Child[]): HTMLElement {
  return createElement("div", { class: className }, ...filterChildren(...children));
}

export function createHtmlBox(className: string, html: string): HTMLElement | undefined {
  return html ? createBox(className, parseTrustedHtml(html)) : undefined;
}

export function createAside(...children: Child[]): HTMLElement {
  return createElement("p", { class: "ml-aside" }, ...filterChildren(...children));
}

export function createNotice(text: string): HTMLElement {
  return createElement("p", { class: "ml-notice", role: "alert" }, text);
}

export function createButton(text: string, onClick: () => void, className = ""): HTMLButtonElement {
  const element = createElement("button", { type: "button", class: `ml-button ${className}` }, text);
  element.addEventListener("click", onClick);
  return element;
}

export function createSelect(
  label: string,
  options: [value: string, label: string][],
  selectedValue: string,
  onChange: (value: string) => void,
) {
  const select = createElement(
    "select",
    {},
    ...options.map(([value, text]) => new Option(text, value, false, value === selectedValue)),
  );
  select.addEventListener("change", () => onChange(select.value));
  return createElement("label", { class: "ml-menu" }, createElement("span", {}, label), select);
}

/** Creates the element that `focusScreen` focuses after a screen change. */
export function createFocusTarget(tag: "p" | "h2", ...children: Child[]): HTMLElement {
  return createElement(tag, { class: "ml-landing", tabindex: "-1" }, ...filterChildren(...children));
}

export function focusScreen(screen: HTMLElement): void {
  const host = screen.closest("ml-practice")!;
  host.querySelector<HTMLElement>(".ml-landing")?.focus({ preventScroll: true });
  const { top, bottom } = host.getBoundingClientRect();
  if (top < parseFloat(getComputedStyle(host).scrollMarginTop) || bottom > innerHeight) host.scrollIntoView();
}

export function createSiteLink(url: string, text: string, className = ""): HTMLElement {
  return createElement("a", { href: new URL(url, SITE_URL).href, class: className }, text);
}

export function createSectionLink(catalogue: Catalogue, id: string): HTMLElement | undefined {
  const section = catalogue.sections[id];
  return section && createSiteLink(section.url, section.title);
}

export function formatScore(score: number, marks: number): string {
  return `${Number(score.toFixed(2))} of ${formatCount(marks, "mark")}`;
}

export function formatPercentage(proportion: number): string {
  return `${Math.round(proportion * 100)}%`;
}

export function createStatTiles(...pairs: [value: string | number, text: string][]): HTMLElement {
  return createBox(
    "ml-tiles",
    ...pairs.map(([value, text]) => createElement("p", {}, createElement("b", {}, String(value)), " ", text)),
  );
}

export function createMeter(proportion: number): HTMLElement {
  return createElement("span", { class: "ml-meter", style: `--share:${proportion}`, "aria-hidden": "true" });
}

export type Outcome = "right" | "partly right" | "wrong" | "not answered";

export function getOutcome(proportion: number, answer: Answer): Outcome {
  if (!answer.length) return "not answered";
  return proportion === 1 ? "right" : proportion ? "partly right" : "wrong";
}

/** Creates a notice of what an action discarded, with a button that reverses it. */
export function createUndoNotice(text: string, onUndo: () => void): HTMLElement {
  return createBox("ml-notice ml-offer", createElement("p", { role: "status" }, text), createButton("Undo", onUndo));
}

/** Leaves `container` alone if its text is unchanged, which preserves the focus and any open fold. */
export function updateChildren(container: HTMLElement, children: Child[]): void {
  const updated = createBox("", ...children);
  if (updated.textContent !== container.textContent) container.replaceChildren(...updated.childNodes);
}

/** Creates a button for each question. Its states are conveyed by shape, colour and `aria-label`. */
export function createQuestionGrid(
  states: string[][],
  currentIndex: number,
  onSelect: (index: number) => void,
): HTMLElement {
  const cells = states.map((state, index) => {
    const cell = createButton(String(index + 1), () => onSelect(index));
    cell.dataset.state = state.join(", ");
    cell.setAttribute("aria-label", [`Question ${index + 1}`, ...state].join(", "));
    if (index === currentIndex) cell.setAttribute("aria-current", "step");
    return cell;
  });
  return createBox("ml-overview", ...cells);
}
