// Renders a run report. Output of the student's code is inserted only as text, never as HTML.
import { createElement } from "../dom.ts";
import type { CheckResult, CodeError, RunReport, Task } from "./messages.ts";

/** Returns the lecturer's feedback fragment called `name`, such as "why-0". */
export type FeedbackLookup = (name: string) => Node[];

const findFirstFailedCheck = (report: RunReport): CheckResult | undefined =>
  report.checks?.find(({ passed }) => !passed);
export const getFirstError = (report: RunReport): CodeError | null | undefined =>
  report.error ?? findFirstFailedCheck(report)?.error;

export function summarizeReport(report: RunReport): string {
  const { error, checks, output } = report;
  if (error) return error.line ? `The code stopped at line ${error.line}.` : "The code did not run.";
  if (!checks) return output ? "Done." : "Done. The code printed nothing.";
  const passedCount = checks.filter((check) => check.passed).length;
  return passedCount < checks.length
    ? `Not yet. Checks passed: ${passedCount} of ${checks.length}.`
    : "Correct! Your code passes every check.";
}

export function renderReport(report: RunReport, task: Task | undefined, getFeedback: FeedbackLookup): Node[] {
  const parts: Node[] = [];
  if (typeof report.mistake === "number")
    parts.push(createElement("div", { class: "ml-code-mistake" }, ...getFeedback(`why-${report.mistake}`)));
  for (const hint of report.hints ?? []) parts.push(createElement("div", { class: "ml-code-hint" }, hint));
  if (task && report.checks?.length) parts.push(renderChecks(report, task, getFeedback));
  if (report.output) parts.push(renderOutput(report.output));
  if (report.error) parts.push(renderError(report.error));
  return parts;
}

export function renderOutput(text: string): HTMLElement {
  const region = { class: "ml-output", tabindex: "0", role: "group", "aria-label": "Output" };
  return createElement("div", region, createElement("pre", {}, text));
}

const renderError = (error: CodeError): Node => createElement("pre", { class: "ml-code-error" }, error.text);

/** Only the first failed check is shown in detail, so the student fixes one problem at a time. */
function renderChecks(report: RunReport, task: Task, getFeedback: FeedbackLookup): Node {
  const items = report.checks!.map((check, index) => {
    const [status, symbol] = check.passed ? ["Passed", "✓"] : ["Failed", "✗"];
    const icon = createElement("span", { role: "img", "aria-label": status }, symbol);
    const isGenerated = index >= task.inputs.length;
    const title = isGenerated ? ["Other inputs, drawn at random"] : getFeedback(`about-${index}`);
    const item = createElement("li", { class: `ml-${status.toLowerCase()}` }, icon, ...title);
    if (check !== findFirstFailedCheck(report)) return item;
    const rows = {
      Inputs: check.inputs,
      Call: task.call,
      "Your answer": check.answer,
      Expected: check.expected,
    };
    const cells = Object.entries(rows).flatMap(([term, text]) =>
      text ? [createElement("dt", {}, term), createElement("dd", {}, text)] : [],
    );
    // The advice is for a wrong value. It would mislead where the cause is already known.
    const advice = isGenerated ? [] : getFeedback(`advice-${index}`);
    if (report.mistake === null && !report.hints) item.append(createElement("div", {}, check.note, " ", ...advice));
    if (check.error) item.append(renderError(check.error));
    item.append(createElement("dl", {}, ...cells));
    return item;
  });
  return createElement("ul", { class: "ml-checks" }, ...items);
}
