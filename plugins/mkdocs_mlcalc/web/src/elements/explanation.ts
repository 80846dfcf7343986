// The content of a number's popup. The build wrote every sentence and equation.
import { getAssetUrl } from "../assets.ts";
import { createElement, parseTrustedHtml } from "../dom.ts";
import type { Explanation, Operand, Provenance } from "../page_data.ts";

const renderHtmlLine = (className: string, html: string) =>
  createElement("p", { class: className }, parseTrustedHtml(html));

/** A formula has several `provenances`, one for each of its values. */
export function renderExplanations(provenances: Provenance[], lines: string[]): Node[] {
  const explanations = provenances.map(([explanation]) => explanation);
  const sources = new Set(explanations.flatMap((explanation) => explanation[4]));
  return [
    ...(explanations.length === 1 ? renderValue(explanations[0]!) : renderFormulaValues(explanations)),
    ...[...sources].map((html) => renderHtmlLine("ml-cite", html)),
    renderCode(provenances, lines),
  ];
}

function renderValue([value, sentence, equations, operands]: Explanation): Node[] {
  const parts: Node[] = [createElement("p", {}, sentence)];
  if (value) parts.unshift(createElement("p", { class: "ml-explained-value" }, value));
  const equationLines = equations.map((html) => renderHtmlLine("ml-equation", html));
  if (equations.length) parts.push(createElement("div", { class: "ml-arithmetic" }, ...equationLines));
  if (operands.length) parts.push(createElement("dl", {}, ...operands.flatMap(renderOperand)));
  return parts;
}

function renderFormulaValues(explanations: Explanation[]): Node[] {
  const uniqueExplanations = new Map(explanations.map((explanation) => [JSON.stringify(explanation), explanation]));
  const rows = [...uniqueExplanations.values()].flatMap(([value, sentence, equations]) =>
    renderOperand([value, sentence, equations.join("<br>")]),
  );
  return [createElement("p", {}, "These are the values in this formula."), createElement("dl", {}, ...rows)];
}

function renderOperand([value, label, equationHtml]: Operand): Node[] {
  const equation = equationHtml && renderHtmlLine("ml-equation", equationHtml);
  return [createElement("dt", {}, value), createElement("dd", {}, label, equation)];
}

function renderCode(provenances: Provenance[], lines: string[]): Node {
  const inputs = provenances.flatMap((provenance) => provenance[2]).map((index) => lines[index]!);
  const code = new Set([...inputs, ...provenances.map((provenance) => provenance[1])]);
  const functions = new Map(provenances.flatMap((provenance) => provenance[3]).map((link) => [link[0], link]));
  const links = [...functions.values()].map(([name, module, line]) =>
    createElement("a", { href: getAssetUrl(`source/${module}.html#line-${line}`), target: "_blank" }, name),
  );
  return createElement(
    "details",
    { class: "ml-disclosure" },
    createElement("summary", {}, "Show the code"),
    ...[...code].map((line) => createElement("code", {}, line)),
    links.length ? createElement("p", { class: "ml-links" }, "Read the source:", ...links) : "",
  );
}
