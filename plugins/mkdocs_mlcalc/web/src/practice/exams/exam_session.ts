// An exam in progress: the exam timer, the questions and the overview. It shows no marking.
import { createElement } from "../../dom.ts";
import { MINUTE_MS } from "../clock.ts";
import {
  type Child,
  createAside,
  createBox,
  createButton,
  createFocusTarget,
  createNotice,
  createQuestionGrid,
  filterChildren,
  focusScreen,
} from "../components.ts";
import { type Catalogue, getChapter, getChapterTitle } from "../data.ts";
import { formatCount, isAnswerComplete } from "../marking.ts";
import type { QuestionInstance } from "../questions/instance.ts";
import { renderQuestion } from "../questions/view.ts";
import { getRecord, putRecord, watchOtherTabs } from "../storage/store.ts";
import type { LoadedAttempt } from "./attempts.ts";
import { createWithdrawnNotice } from "./review.ts";

const WARNING_THRESHOLDS = [1, 5]; // minutes

export class ExamSession {
  readonly #body = createBox("ml-screen");
  readonly #timer = createElement("b", { role: "timer" });
  readonly #warning = createElement("span", { class: "ml-spoken", role: "status" });
  readonly #abortController = new AbortController();
  #index: number;

  constructor(
    readonly screen: HTMLElement,
    readonly catalogue: Catalogue,
    readonly loadedAttempt: LoadedAttempt,
    readonly onEnd: () => void,
  ) {
    const savedQuestionId = getRecord("setting", `place/${loadedAttempt.attempt.id}`)?.value;
    this.#index = Math.max(
      0,
      loadedAttempt.instances.findIndex(({ question }) => question.id === savedQuestionId),
    );
  }

  start(pageSignal: AbortSignal): void {
    const { signal } = this.#abortController;
    const intervalId = setInterval(() => this.#updateTimer(), 500);
    signal.addEventListener("abort", () => clearInterval(intervalId));
    pageSignal.addEventListener("abort", () => this.#abortController.abort(), { signal });
    watchOtherTabs(signal, (name) => {
      const instance = this.loadedAttempt.instances[this.#index];
      if (!instance || name.endsWith(this.loadedAttempt.getRecordId(instance))) this.#render();
    });
    const overviewButton = createButton("Overview", () => this.#goTo(this.loadedAttempt.instances.length));
    const bar = createBox("ml-clock", createElement("span", {}, this.#timer, " left"), this.#warning, overviewButton);
    this.screen.replaceChildren(...filterChildren(bar, createWithdrawnNotice(this.loadedAttempt), this.#body));
    this.#render();
    focusScreen(this.screen);
    this.#updateTimer();
  }

  #updateTimer(): void {
    if (!this.loadedAttempt.isOpen) return this.#endSession();
    const seconds = Math.ceil(this.loadedAttempt.remainingMs / 1000);
    const formatTwoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
    const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : "";
    this.#timer.textContent = `${hours}${formatTwoDigits(seconds / 60)}:${formatTwoDigits(seconds)}`;
    const threshold = WARNING_THRESHOLDS.find((minutes) => this.loadedAttempt.remainingMs <= minutes * MINUTE_MS);
    const warning = threshold ? `Under ${formatCount(threshold, "minute")} left.` : "";
    this.#timer.classList.toggle("ml-late", Boolean(threshold));
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;
  }

  #endSession(): void {
    this.#abortController.abort();
    this.loadedAttempt.submit();
    this.onEnd();
  }

  #goTo(index: number): void {
    this.#index = index;
    const instance = this.loadedAttempt.instances[index];
    if (instance) putRecord("setting", `place/${this.loadedAttempt.attempt.id}`, { value: instance.question.id });
    this.#render();
    focusScreen(this.screen);
  }

  #render(): void {
    const instance = this.loadedAttempt.instances[this.#index];
    this.#body.replaceChildren(
      ...filterChildren(...(instance ? this.#renderQuestionForm(instance) : this.#renderOverview())),
    );
  }

  #renderQuestionForm(instance: QuestionInstance): Child[] {
    const { loadedAttempt, catalogue } = this;
    const [index, questionCount] = [this.#index, loadedAttempt.instances.length];
    const flagButton = createButton(
      "Flag",
      () => {
        putRecord("flag", loadedAttempt.getRecordId(instance), { on: !loadedAttempt.isFlagged(instance) });
        flagButton.setAttribute("aria-pressed", String(loadedAttempt.isFlagged(instance)));
      },
      "ml-flag",
    );
    flagButton.setAttribute("aria-pressed", String(loadedAttempt.isFlagged(instance)));
    const backButton = Object.assign(
      createButton("Back", () => this.#goTo(index - 1)),
      { disabled: !index },
    );
    const nextButton = createElement(
      "button",
      { class: "ml-button ml-primary" },
      index + 1 < questionCount ? "Next" : "Finish",
    );
    const view = renderQuestion(instance, (answer) =>
      loadedAttempt.isOpen ? putRecord("reply", loadedAttempt.getRecordId(instance), { answer }) : this.#endSession(),
    );
    const form = createElement("form", {}, view, createBox("ml-actions ml-spread", backButton, flagButton, nextButton));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#goTo(index + 1);
    });
    return [
      createElement(
        "p",
        { class: "ml-box-kind" },
        getChapterTitle(catalogue, getChapter(catalogue, instance.question.section)),
      ),
      createFocusTarget(
        "p",
        `Question ${index + 1} of ${questionCount} `,
        createElement("small", {}, formatCount(instance.question.marks, "mark")),
      ),
      form,
    ];
  }

  #renderOverview(): Child[] {
    const states = this.loadedAttempt.instances.map((instance) => [
      isAnswerComplete(instance.variant, instance.answer) ? "answered" : "not answered",
      ...(this.loadedAttempt.isFlagged(instance) ? ["flagged"] : []),
    ]);
    const blankCount = states.filter(([state]) => state === "not answered").length;
    const flaggedCount = states.filter((state) => state.includes("flagged")).length;
    const actions = createBox("ml-actions");
    const confirmSubmission = () => {
      const blankWarning = blankCount
        ? `${formatCount(blankCount, "question")} ${blankCount > 1 ? "are" : "is"} blank or unfinished. `
        : "";
      const cancelButton = createButton("Keep working", () =>
        this.#goTo(
          Math.max(
            0,
            states.findIndex(([state]) => state === "not answered"),
          ),
        ),
      );
      actions.before(createNotice(`${blankWarning}You cannot change your answers after handing in.`));
      actions.replaceChildren(
        cancelButton,
        createButton(blankCount ? "Hand in anyway" : "Hand in now", () => this.#endSession(), "ml-primary"),
      );
      cancelButton.focus();
    };
    actions.append(createButton("Hand in", confirmSubmission, "ml-primary"));
    return [
      createFocusTarget("p", "Overview"),
      createAside(
        `${states.length - blankCount} answered (filled), ${blankCount} blank or unfinished, ${flaggedCount} flagged (⚑).`,
      ),
      createQuestionGrid(states, -1, (index) => this.#goTo(index)),
      actions,
    ];
  }
}
