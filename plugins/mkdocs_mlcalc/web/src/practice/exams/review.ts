// The review of a submitted attempt: its scores, and every question with its marking.
import { createElement } from "../../dom.ts";
import { createBackupOffer } from "../backup_offer.ts";
import { MINUTE_MS } from "../clock.ts";
import {
  type Child,
  createAside,
  createBox,
  createButton,
  createFocusTarget,
  createNotice,
  createStatTiles,
  formatPercentage,
  formatScore,
  getOutcome,
} from "../components.ts";
import type { Catalogue } from "../data.ts";
import { formatCount } from "../marking.ts";
import { markInstance, renderMarkedQuestion } from "../questions/view.ts";
import { renderChapterScores, sumScores } from "../scores.ts";
import { getRecord } from "../storage/store.ts";
import type { Attempt, LoadedAttempt } from "./attempts.ts";

export function createWithdrawnNotice({ withdrawnCount }: LoadedAttempt): Child {
  const text = `${formatCount(withdrawnCount, "question")} changed after you started, so ${withdrawnCount > 1 ? "they are" : "it is"} left out of the marks.`;
  return withdrawnCount > 0 && createNotice(`${text} Your other answers are kept.`);
}

export function formatStartDate({ started }: Attempt): string {
  return new Date(started).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

export function renderReview(loadedAttempt: LoadedAttempt, catalogue: Catalogue, onLeave: () => void): Child[] {
  const { attempt, scoredQuestions } = loadedAttempt;
  const submission = getRecord("handin", attempt.id)!;
  const { score, marks, proportion } = sumScores(scoredQuestions);
  const minutes = Math.ceil((submission.ended - attempt.started) / MINUTE_MS);
  const rows = loadedAttempt.instances.map((instance, index) => {
    const [earnedProportion, maxMarks] = [markInstance(instance), instance.question.marks];
    const label = createElement(
      "span",
      { class: "ml-tag", "data-state": getOutcome(earnedProportion, instance.answer) },
      `Question ${index + 1}${loadedAttempt.isFlagged(instance) ? " ⚑" : ""}`,
    );
    const text = instance.answer.length
      ? formatScore(earnedProportion * maxMarks, maxMarks)
      : `blank, ${formatScore(0, maxMarks)}`;
    const row = createElement(
      "details",
      { class: "ml-fold" },
      createElement("summary", { class: "ml-score" }, label, createElement("small", {}, text)),
    );
    row.addEventListener("toggle", () => row.append(renderMarkedQuestion(instance, catalogue)), { once: true });
    return { row, earnedProportion };
  });
  const missedRows = rows.filter(({ earnedProportion }) => earnedProportion < 1);
  const hasScoreChanged = formatScore(score, marks) !== formatScore(submission.score, submission.marks);
  return [
    createFocusTarget("h2", "Your result"),
    createAside(
      formatStartDate(attempt),
      submission.ended === attempt.deadline && ". Time ran out, so the paper was handed in for you.",
    ),
    createWithdrawnNotice(loadedAttempt),
    createStatTiles(
      [formatPercentage(proportion), formatScore(score, marks)],
      [minutes, minutes === 1 ? "minute used" : "minutes used"],
    ),
    hasScoreChanged &&
      createAside(`When you handed it in, it scored ${formatScore(submission.score, submission.marks)}.`),
    createBackupOffer(),
    createElement("h3", {}, "By chapter and section"),
    renderChapterScores(catalogue, scoredQuestions),
    createElement("h3", {}, "Every question"),
    missedRows.length > 0 &&
      createBox(
        "ml-actions",
        createButton("Open all that lost marks", () => missedRows.forEach(({ row }) => (row.open = true))),
      ),
    createBox("ml-scores", ...rows.map(({ row }) => row)),
    createBox("ml-actions", createButton("Back to the start", onLeave, "ml-primary")),
  ];
}
