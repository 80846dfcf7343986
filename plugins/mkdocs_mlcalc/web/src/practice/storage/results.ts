// State derived from the marks of every quiz and exam: results by question, and the review items.
import type { Catalogue, QuestionSummary } from "../data.ts";
import type { ScoredQuestion } from "../scores.ts";
import { getRecord, putRecord } from "./store.ts";

const REVIEW_STATE = 2; // `State.Review` of ts-fsrs, which only the flashcards load

/** `answeredAt` is earlier than now for an exam's reply, which must not overwrite a later answer. */
export function recordResult({ id, revision }: QuestionSummary, proportion: number, answeredAt?: number): void {
  const isLatest = (kind: "result" | "missed") => (getRecord(kind, id)?.at ?? 0) <= (answeredAt ?? Infinity);
  if (!isLatest("result")) return;
  putRecord("result", id, { revision, share: proportion }, answeredAt);
  if (proportion < 1 && isLatest("missed")) putRecord("missed", id, {}, answeredAt);
}

/** Returns the results whose question has not been revised since it was answered. */
export function getCurrentResults(catalogue: Catalogue): ScoredQuestion[] {
  return catalogue.questions.flatMap((question) => {
    const result = getRecord("result", question.id);
    return result?.revision === question.revision ? [{ question, proportion: result.share }] : [];
  });
}

export interface ReviewItem {
  id: string;
  section: string;
  /** The question's id, if this item is a missed question. */
  question?: string;
  /** Undefined for a card that was never studied. */
  due?: number;
  /** True for an item that is new or was missed, until it leaves the learning steps. */
  isUnlearned: boolean;
}

export function getReviewItems(catalogue: Catalogue): ReviewItem[] {
  const cards = Object.entries(catalogue.cards).map(([id, section]) => {
    const card = getRecord("card", id);
    return { id, section, due: card?.due, isUnlearned: card?.state !== REVIEW_STATE };
  });
  const questions = catalogue.questions.flatMap(({ id: question, section }) => {
    const id = `question-${question}`;
    const [missed, card] = [getRecord("missed", question), getRecord("card", id)];
    if (!missed) return [];
    const schedule = card && card.at >= missed.at ? card : undefined;
    return [{ id, section, question, due: schedule?.due ?? missed.at, isUnlearned: schedule?.state !== REVIEW_STATE }];
  });
  return [...cards, ...questions];
}

export function isDue({ due }: ReviewItem): boolean {
  return due !== undefined && due <= Date.now();
}
