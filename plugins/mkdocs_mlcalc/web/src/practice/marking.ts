// Marking: compares an answer with the key that the build computed.
import type { Answer, NumericKey, NumericValue, Option, Part, QuestionKind, Variant } from "./data.ts";
import { parseNumber } from "./number_parsing.ts";

export interface MarkingResult {
  proportion: number;
  /** Plain-text explanation of `proportion`. */
  note?: string;
  /** The author's explanation of a typed mistake, as HTML. */
  why?: string;
}

export function markAnswer(kind: QuestionKind, variant: Variant, answer: Answer): MarkingResult {
  const { key, options, items, steps } = variant;
  if (!answer.length) return { proportion: 0 };
  if (key) return markNumber(key, variant, answer[0]!);
  if (options && kind === "multiple") return markMultipleChoice(options, answer);
  if (options) return { proportion: Number(options.some(({ id, right }) => right && id === answer[0])) };
  if (steps) return markOrdering(steps, answer);
  if (!items) return markFillIn(variant, answer[0]!);
  const correctCount = items.filter(({ id, target }) => answer.includes(`${id}:${target}`)).length;
  return {
    proportion: correctCount / items.length,
    note: `${correctCount} of ${items.length} are in the right place, and each earns an equal share.`,
  };
}

/** Whether `answer` covers every item and, for a numeric key, parses as a number. */
export function isAnswerComplete({ key, items }: Variant, answer: Answer): boolean {
  if (key) return parseNumber(answer[0] ?? "", key).values.length > 0;
  return answer.length >= (items?.length ?? 1);
}

export function describeWrongUnit(unit: string): string {
  return `“${unit}” is not the unit of this answer. The number alone is enough.`;
}

function isWithinTolerance(actual: number, { value, tolerance }: Omit<NumericValue, "text">): boolean {
  const roundingError = 1e-13 * Math.max(Math.abs(value), Math.abs(actual));
  return Math.abs(actual - value) <= tolerance + roundingError;
}

function markNumber(key: NumericKey, { mistakes = [] }: Variant, text: string): MarkingResult {
  const { values, unit } = parseNumber(text, key);
  const [actual] = values;
  if (actual === undefined)
    return { proportion: 0, note: unit ? describeWrongUnit(unit) : "Your answer could not be read as a number." };
  const findMistake = (candidates: number[]) =>
    mistakes.find((mistake) => candidates.some((value) => isWithinTolerance(value, mistake)));
  const mayBeProportion = key.after === "%" && !unit && !findMistake(values);
  const candidates = mayBeProportion ? [...values, actual * 100] : values;
  if (candidates.some((value) => isWithinTolerance(value, key))) return { proportion: 1 };
  const mistake = findMistake(candidates);
  if (mistake) return { proportion: 0, why: mistake.why };
  const decimalPlaces = String(actual).split(".")[1]?.length ?? 0;
  const isOverRounded =
    decimalPlaces < (key.digits ?? 0) && isWithinTolerance(actual, { ...key, tolerance: 10 ** -decimalPlaces / 2 });
  return actual && isOverRounded
    ? { proportion: 0, note: `Close, but rounded too far. ${key.precision}` }
    : { proportion: 0 };
}

function markMultipleChoice(options: Option[], answer: Answer): MarkingResult {
  const countSelected = (right: boolean) => {
    const matches = options.filter((option) => option.right === right);
    return [matches.filter(({ id }) => answer.includes(id)).length, matches.length] as const;
  };
  const [[correctSelected, correctTotal], [wrongSelected, wrongTotal]] = [countSelected(true), countSelected(false)];
  const missedNote = correctSelected < correctTotal ? ` and missed ${correctTotal - correctSelected}` : "";
  const penaltyNote = wrongSelected
    ? ` You also ticked ${wrongSelected} of ${formatCount(wrongTotal, "wrong option")}, and that share is taken off.`
    : "";
  return {
    proportion: Math.max(0, correctSelected / correctTotal - wrongSelected / wrongTotal),
    note: `You found ${correctSelected} of ${formatCount(correctTotal, "right option")}${missedNote}.${penaltyNote}`,
  };
}

export function markOrdering(steps: Part[], answer: Answer): MarkingResult {
  const correctPairs = steps
    .slice(1)
    .filter(({ id }, previousIndex) => answer[answer.indexOf(id) - 1] === steps[previousIndex]!.id);
  const pairCount = steps.length - 1;
  return {
    proportion: correctPairs.length / pairCount,
    note: `${correctPairs.length} of the ${pairCount} links from one step to the next are right, and each earns an equal share.`,
  };
}

function markFillIn({ accept = [], refuse = [] }: Variant, input: string): MarkingResult {
  const matchesInput = (text: string) => normalizeAnswer(text) === normalizeAnswer(input);
  return accept.some(matchesInput)
    ? { proportion: 1 }
    : { proportion: 0, why: refuse.find(({ text }) => matchesInput(text))?.why };
}

/** Must match the normalisation in questions/fill_in.py. */
function normalizeAnswer(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/([a-z])[-–](?=[a-z])/g, "$1")
    .replace(/^(?:an?|the)\s+|[.!]+$|[\s'"‘’“”`]/g, "");
}

export function formatCount(count: number, noun: string): string {
  return `${Number(count.toFixed(2))} ${noun}${count === 1 ? "" : "s"}`;
}
