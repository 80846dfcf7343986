// A chapter's quiz, and a single question inside a section.
import { createElement } from "../dom.ts";
import { createBackupOffer } from "./backup_offer.ts";
import {
  type Child,
  createAside,
  createBox,
  createButton,
  createFocusTarget,
  createQuestionGrid,
  createStatTiles,
  createUndoNotice,
  filterChildren,
  focusScreen,
  formatPercentage,
  formatScore,
  getOutcome,
} from "./components.ts";
import { type Catalogue, loadCatalogue, loadQuestion, type Question } from "./data.ts";
import { formatCount } from "./marking.ts";
import { createAnswerForm, createInstance, focusVerdict } from "./questions/answer_form.ts";
import type { QuestionInstance } from "./questions/instance.ts";
import { markInstance, renderMarkedQuestion } from "./questions/view.ts";
import type { MountScreen } from "./register.ts";
import { groupBySection, renderSectionScores, sumScores } from "./scores.ts";
import { recordResult } from "./storage/results.ts";
import { createStorageNotice, getRecord, putRecord, watchOtherTabs } from "./storage/store.ts";

type QuestionState = QuestionInstance & { checked: boolean };

/** `savedIndex` is that of the question to return to. */
export async function loadQuiz(bank: string, savedIndex?: number): Promise<MountScreen> {
  const catalogue = await loadCatalogue();
  const summaries = catalogue.questions.filter((question) => question.bank === bank && !question.inline);
  const questions = await Promise.all(summaries.map(({ id }) => loadQuestion(id)));
  return (host, signal, isUserInitiated) =>
    new Quiz(host, catalogue, questions, savedIndex).mount(signal, isUserInitiated);
}

export async function loadInlineQuestion(id: string): Promise<MountScreen> {
  const [catalogue, question] = await Promise.all([loadCatalogue(), loadQuestion(id)]);
  return (host, signal, isUserInitiated) => new Quiz(host, catalogue, [question]).mount(signal, isUserInitiated);
}

/** Returns the saved state of `question`, if the variant that it names still exists. */
function getSavedState(question: Question): QuestionState | undefined {
  const record = getRecord("answer", question.id);
  const variant = question.variants.find(({ id }) => id === record?.variant);
  return variant && { ...record!, question, variant };
}

/** Uses the first variant, so that a reload does not change the numbers of an unanswered question. */
function createInitialState(question: Question): QuestionState {
  return { ...createInstance(question), variant: question.variants[0]!, checked: false };
}

function saveState({ question, variant, seed, answer }: QuestionInstance, checked: boolean): void {
  putRecord("answer", question.id, { variant: variant.id, seed, answer, checked });
}

function resetQuestion(question: Question): void {
  saveState(createInstance(question, (getSavedState(question) ?? createInitialState(question)).variant.id), false);
}

class Quiz {
  readonly #screen = createBox("ml-screen");
  #index: number;
  /** Shown from the clearing of answers until another is checked. */
  #undoNotice?: HTMLElement;

  constructor(
    readonly host: HTMLElement,
    readonly catalogue: Catalogue,
    readonly questions: Question[],
    savedIndex?: number,
  ) {
    this.#index = this.#isInline ? 0 : (savedIndex ?? this.#findNextUnchecked(0));
  }

  get #isInline(): boolean {
    return this.host.dataset.kind === "question";
  }

  mount(signal: AbortSignal, isUserInitiated: boolean): () => number {
    this.host.querySelector(".ml-cover")!.replaceWith(createStorageNotice(signal), this.#screen);
    this.#render();
    if (isUserInitiated) focusScreen(this.host);
    watchOtherTabs(signal, (name) => name === `answer/${this.questions[this.#index]?.id}` && this.#render());
    return () => this.#index;
  }

  /** Returns the index of the first unchecked question from `startIndex`, or the summary's index if none. */
  #findNextUnchecked(startIndex: number): number {
    const matchIndex = this.questions.findIndex(
      (question, index) => index >= startIndex && !getSavedState(question)?.checked,
    );
    return matchIndex < 0 ? this.questions.length : matchIndex;
  }

  #goTo(index: number): void {
    this.#index = index;
    this.#render();
    focusScreen(this.host);
  }

  #render(): void {
    const question = this.questions[this.#index];
    if (this.#isInline)
      return this.#screen.replaceChildren(
        createFocusTarget("p", createElement("small", {}, formatCount(question!.marks, "mark"))),
        ...filterChildren(...this.#renderQuestionForm(question!), this.#undoNotice),
      );
    const states = this.questions
      .map(getSavedState)
      .map((state) => (state?.checked ? getOutcome(markInstance(state), state.answer) : "not answered"));
    const track = states.map((state, index) =>
      createElement("span", { "data-state": state, class: index === this.#index ? "ml-here" : "" }),
    );
    const grid = createQuestionGrid(
      states.map((state) => [state]),
      this.#index,
      (index) => this.#goTo(index),
    );
    const heading = question
      ? createFocusTarget(
          "p",
          `Question ${this.#index + 1} of ${states.length} `,
          createElement("small", {}, formatCount(question.marks, "mark")),
        )
      : createFocusTarget("p", "Your result");
    this.#screen.replaceChildren(
      heading,
      createBox("ml-track", ...track),
      this.#undoNotice ?? "",
      ...(question ? this.#renderQuestionForm(question) : this.#renderSummary()),
      question
        ? createElement("details", { class: "ml-fold" }, createElement("summary", {}, "All questions"), grid)
        : grid,
    );
  }

  #renderQuestionForm(question: Question): (Node | string)[] {
    const state = getSavedState(question) ?? createInitialState(question);
    const nextIndex = this.#findNextUnchecked(this.#index + 1);
    const createNextButton = (text: string, className: string): Child =>
      !this.#isInline && createButton(text, () => this.#goTo(nextIndex), className);
    if (!state.checked) {
      const checkAnswer = (answer: string[]) => {
        this.#undoNotice = undefined;
        saveState({ ...state, answer }, true);
        recordResult(question, markInstance({ ...state, answer }));
        this.#render();
        focusVerdict(this.host);
      };
      return [
        createAnswerForm(
          state,
          (answer) => saveState({ ...state, answer }, false),
          checkAnswer,
          createNextButton("Skip", "ml-quiet"),
        ),
      ];
    }
    const retryButton = createButton(question.variants.length > 1 ? "Try another like this" : "Try again", () =>
      this.#retryQuestions([question]),
    );
    const nextLabel = nextIndex < this.questions.length ? "Next" : "See your result";
    return [
      renderMarkedQuestion(state, this.catalogue),
      createBox("ml-actions", createNextButton(nextLabel, "ml-primary"), retryButton),
    ];
  }

  #retryQuestions(questions: Question[]): void {
    const [previousStates, previousIndex] = [
      questions.flatMap((question) => getSavedState(question) ?? []),
      this.#index,
    ];
    const answerCount = previousStates.filter(({ answer }) => answer.length).length;
    const restoreAnswers = () => {
      this.#undoNotice = undefined;
      for (const state of previousStates) saveState(state, state.checked);
      this.#goTo(previousIndex);
    };
    this.#undoNotice = answerCount
      ? createUndoNotice(`${formatCount(answerCount, "answer")} cleared.`, restoreAnswers)
      : undefined;
    questions.forEach(resetQuestion);
    this.#goTo(this.questions.indexOf(questions[0]!));
  }

  /** Scores only the checked questions: a skipped one is not a wrong one. */
  #renderSummary(): (Node | string)[] {
    const skipped = this.questions.filter((question) => !getSavedState(question)?.checked);
    const scoredQuestions = this.questions
      .filter((question) => !skipped.includes(question))
      .map((question) => ({ question, proportion: markInstance(getSavedState(question)!) }));
    const { score, marks, proportion } = sumScores(scoredQuestions);
    const missed = scoredQuestions.filter((result) => result.proportion < 1).map(({ question }) => question);
    const tiles: [string | number, string][] = [];
    if (marks) tiles.push([formatPercentage(proportion), formatScore(score, marks)]);
    if (skipped.length) tiles.push([skipped.length, "skipped, not marked"]);
    return filterChildren(
      createStatTiles(...tiles),
      renderSectionScores(this.catalogue, groupBySection(this.catalogue, scoredQuestions)),
      missed.length > 0 &&
        "flashcards/" in this.catalogue.pages &&
        createAside(`${formatCount(missed.length, "question")} that lost marks joined your flashcards.`),
      createBox(
        "ml-actions",
        skipped.length > 0 &&
          createButton(`Answer ${skipped.length} skipped`, () => this.#goTo(this.#findNextUnchecked(0)), "ml-primary"),
        missed.length > 0 &&
          createButton(
            `Retry ${missed.length} missed`,
            () => this.#retryQuestions(missed),
            skipped.length ? "" : "ml-primary",
          ),
        marks > 0 && createButton("Start again", () => this.#retryQuestions(this.questions)),
      ),
      marks > 0 && createBackupOffer(),
    );
  }
}
