// The progress page.
import { createElement } from "../dom.ts";
import { watchClock } from "./clock.ts";
import {
  type Child,
  createAside,
  createBox,
  createButton,
  createMeter,
  createNotice,
  createSiteLink,
  createStatTiles,
  createUndoNotice,
  formatPercentage,
  formatScore,
  updateChildren,
} from "./components.ts";
import { type Catalogue, loadCatalogue } from "./data.ts";
import { type Attempt, getAttempts, getSubmission, submitExpiredAttempts } from "./exams/attempts.ts";
import type { MountScreen } from "./register.ts";
import { estimateMastery, groupBySection, renderChapterScores, renderSectionScores, sumScores } from "./scores.ts";
import { exportProgress, importProgress } from "./storage/backup.ts";
import { getCurrentResults, getReviewItems, isDue } from "./storage/results.ts";
import { createStorageNotice, eraseProgress, getAllRecords, mergeRecords, watchOtherTabs } from "./storage/store.ts";

const WEAK_SECTION_THRESHOLD = 0.7;
const MAX_WEAK_SECTIONS = 6;

export async function loadProgress(): Promise<MountScreen> {
  const catalogue = await loadCatalogue();
  await submitExpiredAttempts(catalogue);
  return (host, signal) => {
    const screen = createBox("ml-screen");
    const render = () => updateChildren(screen, [...renderSummary(catalogue), ...renderPaperScores(catalogue)]);
    const refresh = () => submitExpiredAttempts(catalogue).then(render);
    render();
    host.replaceChildren(createStorageNotice(signal), screen, ...renderBackupControls(refresh));
    watchOtherTabs(signal, render);
    watchClock(signal, refresh);
  };
}

function renderSummary(catalogue: Catalogue): Child[] {
  const scoredQuestions = getCurrentResults(catalogue);
  const dueCount = getReviewItems(catalogue).filter(isDue).length;
  const weakSections = groupBySection(catalogue, scoredQuestions)
    .filter(([, sectionQuestions]) => sumScores(sectionQuestions).proportion < WEAK_SECTION_THRESHOLD)
    .sort(([, a], [, b]) => estimateMastery(a) - estimateMastery(b));
  const flashcardsUrl = catalogue.pages["flashcards/"];
  const emptyMessage = scoredQuestions.length
    ? `None so far: you have at least ${formatPercentage(WEAK_SECTION_THRESHOLD)} in every section that you have tried.`
    : "Answer the quiz at the end of a chapter, and your weakest sections will show here.";
  return [
    createStatTiles(
      [scoredQuestions.length, "answered"],
      [scoredQuestions.length ? formatPercentage(sumScores(scoredQuestions).proportion) : "–", "of their marks"],
      [dueCount, dueCount === 1 ? "card due" : "cards due"],
    ),
    flashcardsUrl !== undefined &&
      createBox(
        "ml-actions",
        createSiteLink(
          flashcardsUrl,
          dueCount ? "Review the cards that are due" : "Study the flashcards",
          "ml-button ml-primary",
        ),
      ),
    createElement("h2", {}, "Sections to read again"),
    weakSections.length
      ? renderSectionScores(catalogue, weakSections.slice(0, MAX_WEAK_SECTIONS))
      : createAside(emptyMessage),
    scoredQuestions.length > 0 &&
      createBox(
        "ml-screen",
        createElement("h2", {}, "By chapter"),
        createAside("Your latest answer to each question counts."),
        renderChapterScores(catalogue, scoredQuestions),
      ),
  ];
}

function renderPaperScores(catalogue: Catalogue): Child[] {
  const rows = Object.entries(catalogue.papers).flatMap(([id, { title }]) => {
    const [url, latest] = [catalogue.pages[`paper/${id}`], getAttempts(id)[0]];
    if (url === undefined) return [];
    const submission = latest && getSubmission(latest);
    return [
      createBox(
        "ml-score",
        createSiteLink(url, title),
        createElement("small", {}, describeAttempt(latest)),
        createMeter(submission?.marks ? submission.score / submission.marks : 0),
      ),
    ];
  });
  return rows.length ? [createElement("h2", {}, "Timed papers"), createBox("ml-scores", ...rows)] : [];
}

function describeAttempt(attempt?: Attempt): string {
  if (!attempt) return "not tried";
  const submission = getSubmission(attempt);
  if (submission) return `last: ${formatScore(submission.score, submission.marks)}`;
  return attempt.deadline > Date.now() ? "started" : "time ran out";
}

function renderBackupControls(refresh: () => Promise<void>): HTMLElement[] {
  const statusRegion = createElement("div", { class: "ml-said", role: "status" });
  const showNotice = async (notice: HTMLElement) => {
    await refresh();
    statusRegion.replaceChildren(notice);
  };
  const showStatus = (text: string) => void showNotice(createElement("p", { class: "ml-notice" }, text));
  const eraseWithUndo = () => {
    const records = getAllRecords();
    const restoreRecords = () => {
      const isRestored = mergeRecords(records) !== undefined;
      if (isRestored) showStatus("Your progress is back.");
      eraseButton.focus();
    };
    eraseProgress();
    void showNotice(createUndoNotice("Your progress was erased.", restoreRecords));
  };
  const fileInput = createElement("input", { type: "file", accept: ".json,application/json", hidden: "" });
  fileInput.addEventListener("change", async () => {
    const file = fileInput.files?.[0];
    if (file) showStatus(await importProgress(file));
    fileInput.value = "";
  });
  const eraseButton = createButton(
    "Erase",
    () => {
      const createDialogButton = (text: string, action: () => void) =>
        createButton(text, () => {
          action();
          eraseButton.focus();
        });
      const cancelButton = createDialogButton("Keep it", () => statusRegion.replaceChildren());
      const confirmButton = createDialogButton("Erase everything", eraseWithUndo);
      statusRegion.replaceChildren(
        createNotice("This erases your answers, attempts and card schedule from this browser."),
        createBox("ml-actions", cancelButton, confirmButton),
      );
      cancelButton.focus();
    },
    "ml-quiet",
  );
  return [
    createElement("h2", {}, "Keep or move your progress"),
    createElement(
      "p",
      {},
      "Export a file as a backup, or to carry on with another device. It holds your answers, cards, code and " +
        "reading progress. Importing adds its work to what is here.",
    ),
    createBox(
      "ml-actions",
      createButton("Export", exportProgress),
      createButton("Import", () => fileInput.click()),
      eraseButton,
      fileInput,
    ),
    statusRegion,
  ];
}
