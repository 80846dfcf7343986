// Spaced-repetition scheduling of flashcards with FSRS.
import { type CardInput, createEmptyCard, fsrs, type Grade, Rating } from "ts-fsrs";
import { formatCount } from "../marking.ts";
import { getRecord, putRecord } from "../storage/store.ts";

export { type Grade, Rating };

const scheduler = fsrs();
const MINUTES_PER_UNIT = [
  ["year", 525_600],
  ["month", 43_200],
  ["day", 1440],
  ["hour", 60],
  ["minute", 1],
] as const;

/** Read from the store each time, because another tab may have reviewed the card. */
function computeNextState(id: string, grade: Grade) {
  const [saved, now] = [getRecord("card", id), Date.now()];
  const emptyCard = createEmptyCard(now);
  const card: CardInput = saved ? { ...emptyCard, ...saved, last_review: Math.min(saved.at, now) } : emptyCard;
  return scheduler.next(card, now, grade).card;
}

export function computeDueTime(id: string, grade: Grade): number {
  return computeNextState(id, grade).due.getTime();
}

export function rateCard(id: string, grade: Grade): void {
  const { due, stability, difficulty, scheduled_days, learning_steps, reps, lapses, state } = computeNextState(
    id,
    grade,
  );
  putRecord("card", id, {
    due: due.getTime(),
    stability,
    difficulty,
    scheduled_days,
    learning_steps,
    reps,
    lapses,
    state: state as Exclude<typeof state, 0>, // a rated card is never new
  });
}

export function formatTimeUntil(due: number): string {
  const minutes = Math.max(1, Math.round((due - Date.now()) / 60_000));
  const [unit, unitMinutes] = MINUTES_PER_UNIT.find(([, length]) => minutes >= length)!;
  return formatCount(Math.round(minutes / unitMinutes), unit);
}
