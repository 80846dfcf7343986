// An exam paper's page: switches between its start screen, the exam session and the review.
import { createElement } from "../../dom.ts";
import {
  type Child,
  createAside,
  createBox,
  createButton,
  createFocusTarget,
  createMeter,
  createNotice,
  createSelect,
  createStatTiles,
  filterChildren,
  focusScreen,
  formatScore,
} from "../components.ts";
import { type Catalogue, loadCatalogue } from "../data.ts";
import type { MountScreen } from "../register.ts";
import { createStorageNotice, getRecord, putRecord, watchOtherTabs } from "../storage/store.ts";
import {
  type Attempt,
  findUnfinishedAttempt,
  getAttempts,
  getPaperQuestions,
  getSubmission,
  LoadedAttempt,
  startAttempt,
  submitExpiredAttempts,
} from "./attempts.ts";
import { ExamSession } from "./exam_session.ts";
import { formatStartDate, renderReview } from "./review.ts";

const EXTRA_TIME_PERCENTAGES = [0, 25, 50, 100];

/** `attemptId` is that of the review to return to. */
export async function loadPaper(id: string, attemptId?: string): Promise<MountScreen> {
  const catalogue = await loadCatalogue();
  const attempt = getAttempts(id).find((other) => other.id === attemptId) ?? findUnfinishedAttempt(id);
  const [loadedAttempt] = await Promise.all([
    attempt && LoadedAttempt.load(attempt, catalogue),
    submitExpiredAttempts(catalogue),
  ]);
  return (host, signal) => {
    const page = new PaperPage(catalogue, id, signal);
    page.mount(host, loadedAttempt);
    return () => page.attemptId;
  };
}

class PaperPage {
  readonly #screen = createBox("ml-screen");
  #isOnStartScreen = false;
  attemptId?: string;

  constructor(
    readonly catalogue: Catalogue,
    readonly id: string,
    readonly signal: AbortSignal,
  ) {}

  mount(host: HTMLElement, activeAttempt?: LoadedAttempt): void {
    host.replaceChildren(createStorageNotice(this.signal), this.#screen);
    if (activeAttempt) this.#showAttempt(activeAttempt);
    else this.#showStartScreen();
    watchOtherTabs(this.signal, () => {
      const attempt = findUnfinishedAttempt(this.id);
      if (this.#isOnStartScreen && attempt) void this.#openAttempt(attempt);
      else if (this.#isOnStartScreen) this.#showStartScreen();
    });
  }

  async #openAttempt(attempt: Attempt | Promise<Attempt>): Promise<void> {
    this.#isOnStartScreen = false;
    this.#screen.inert = true;
    try {
      const loadedAttempt = await LoadedAttempt.load(await attempt, this.catalogue);
      if (!this.signal.aborted) this.#showAttempt(loadedAttempt);
    } catch {
      this.#showStartScreen(createNotice("The questions could not be loaded. Check your connection, and try again."));
    }
    this.#screen.inert = false;
    focusScreen(this.#screen);
  }

  #showAttempt(loadedAttempt: LoadedAttempt): void {
    const withFocus = (action: () => void) => () => {
      action();
      focusScreen(this.#screen);
    };
    if (!getRecord("attempt", loadedAttempt.attempt.id)) return this.#showStartScreen();
    this.attemptId = loadedAttempt.attempt.id;
    if (loadedAttempt.isOpen)
      return new ExamSession(
        this.#screen,
        this.catalogue,
        loadedAttempt,
        withFocus(() => this.#showAttempt(loadedAttempt)),
      ).start(this.signal);
    loadedAttempt.submit();
    this.#screen.replaceChildren(
      ...filterChildren(
        ...renderReview(
          loadedAttempt,
          this.catalogue,
          withFocus(() => this.#showStartScreen()),
        ),
      ),
    );
  }

  #showStartScreen(errorNotice?: Child): void {
    this.#isOnStartScreen = true;
    this.attemptId = undefined;
    const { minutes, draw } = this.catalogue.papers[this.id]!;
    const questions = getPaperQuestions(this.catalogue, this.id);
    if (!questions.length) return this.#screen.replaceChildren(createAside("This paper has no questions yet."));
    const computeDuration = (extraPercent: number) => Math.ceil(minutes * (1 + extraPercent / 100));
    const getExtraPercent = () =>
      EXTRA_TIME_PERCENTAGES.find((percent) => String(percent) === getRecord("setting", "extra-time")?.value) ?? 0;
    const timeOptions = EXTRA_TIME_PERCENTAGES.map((percent): [string, string] => [
      String(percent),
      `${percent ? `${percent}% more` : "None"}: ${computeDuration(percent)} minutes`,
    ]);
    const marks = questions.reduce((sum, question) => sum + question.marks, 0);
    const pastAttempts = getAttempts(this.id).filter(({ id }) => getRecord("handin", id));
    const startExam = () =>
      void this.#openAttempt(startAttempt(this.catalogue, this.id, computeDuration(getExtraPercent())));
    this.#screen.replaceChildren(
      ...filterChildren(
        createFocusTarget("h2", "Before you start"),
        draw
          ? createStatTiles([Math.min(draw, questions.length), "questions"], [minutes, "minutes"])
          : createStatTiles([questions.length, "questions"], [marks, "marks"], [minutes, "minutes"]),
        createSelect("Extra time", timeOptions, String(getExtraPercent()), (value) =>
          putRecord("setting", "extra-time", { value }),
        ),
        errorNotice,
        createBox(
          "ml-actions",
          createButton(pastAttempts.length ? "Start a new attempt" : "Start the clock", startExam, "ml-primary"),
        ),
        pastAttempts.length > 0 && createElement("h2", {}, "Past attempts"),
        createBox("ml-scores", ...pastAttempts.map((attempt) => this.#renderPastAttempt(attempt))),
      ),
    );
  }

  #renderPastAttempt(attempt: Attempt): HTMLElement {
    const submission = getSubmission(attempt);
    const reviewButton = createButton(formatStartDate(attempt), () => void this.#openAttempt(attempt), "ml-quiet");
    reviewButton.setAttribute("aria-label", `Review the attempt of ${formatStartDate(attempt)}`);
    return createBox(
      "ml-score",
      reviewButton,
      createElement("small", {}, submission ? formatScore(submission.score, submission.marks) : "time ran out"),
      createMeter(submission?.marks ? submission.score / submission.marks : 0),
    );
  }
}
