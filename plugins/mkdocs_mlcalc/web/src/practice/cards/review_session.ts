// One flashcard session. A card rated Again comes back a few cards later.
import { createElement } from "../../dom.ts";
import {
  type Child,
  createAside,
  createBox,
  createButton,
  createFocusTarget,
  createHtmlBox,
  createMeter,
  createSectionLink,
  filterChildren,
  focusScreen,
} from "../components.ts";
import type { Answer, Card, Catalogue, Question } from "../data.ts";
import { createAnswerForm, createInstance, focusVerdict } from "../questions/answer_form.ts";
import type { QuestionInstance } from "../questions/instance.ts";
import { markInstance, renderMarkedQuestion } from "../questions/view.ts";
import { recordResult, type ReviewItem } from "../storage/results.ts";
import { captureRecord, getRecord } from "../storage/store.ts";
import { computeDueTime, formatTimeUntil, type Grade, rateCard, Rating } from "./schedule.ts";

const REVIEW_GRADES: [Grade, string][] = [
  [Rating.Again, "Again"],
  [Rating.Hard, "Hard"],
  [Rating.Good, "Good"],
  [Rating.Easy, "Easy"],
];
const CRAM_GRADES: [Grade, string][] = [
  [Rating.Again, "Again"],
  [Rating.Good, "Got it"],
];

/** The number of cards before a missed one returns. It doubles with each miss, so hard cards cannot block the rest. */
const REQUEUE_GAP = 3;

interface QueueItem extends ReviewItem {
  missCount?: number;
}

/** Plain data, so that a session can be resumed. */
export interface SessionState {
  queue: QueueItem[];
  totalCount: number;
  isCramming: boolean;
  hasGrades?: boolean;
  /** Whether the first card of `queue` shows its back. */
  isRevealed?: boolean;
  /** The checked answer to the first item of `queue`, if that is a question. */
  reply?: { variantId: string; seed: string; answer: Answer };
}

export class ReviewSession {
  readonly #undoStack: { state: SessionState; restoreCard: () => void }[] = [];

  constructor(
    readonly screen: HTMLElement,
    readonly catalogue: Catalogue,
    readonly contents: Map<string, Card | Question>,
    public state: SessionState,
    readonly onEnd: () => void,
  ) {}

  get completedCount(): number {
    return this.state.totalCount - this.state.queue.length;
  }

  get canUndo(): boolean {
    return this.#undoStack.length > 0;
  }

  showCurrentItem(): void {
    const item = this.state.queue[0];
    if (!item) return this.onEnd();
    const content = this.contents.get(item.id)!;
    if ("variants" in content) this.#showQuestion(item, content);
    else if (this.state.isRevealed) this.#showBack(item, content);
    else this.#showFront(item, content);
    if (!this.state.isRevealed) focusScreen(this.screen);
  }

  /** Restores the schedule and the queue from before the last grade. */
  undoGrade(): void {
    const { state, restoreCard } = this.#undoStack.pop()!;
    if (!state.isCramming) restoreCard();
    this.state = state;
  }

  #render(...children: Child[]): void {
    const { queue, totalCount, isCramming } = this.state;
    const showPreviousCard = () => {
      this.undoGrade();
      this.showCurrentItem();
    };
    this.screen.replaceChildren(
      ...filterChildren(
        createBox(
          "ml-score",
          createFocusTarget("p", `${queue.length} to go `, isCramming && createElement("small", {}, "cramming")),
          createBox(
            "ml-session-controls",
            this.canUndo && createButton("Undo", showPreviousCard, "ml-quiet"),
            createButton("Stop", this.onEnd, "ml-quiet"),
          ),
          createMeter(this.completedCount / totalCount),
        ),
        ...children,
      ),
    );
  }

  #gradeCard({ id }: QueueItem, grade: Grade): void {
    this.#undoStack.push({ state: this.state, restoreCard: captureRecord("card", id) });
    if (!this.state.isCramming) rateCard(id, grade);
    this.#advanceQueue(grade);
  }

  #advanceQueue(grade: Grade): void {
    const { totalCount, isCramming } = this.state;
    const [item, ...queue] = this.state.queue;
    const { missCount = 0 } = item!;
    if (grade === Rating.Again) queue.splice(REQUEUE_GAP * 2 ** missCount, 0, { ...item!, missCount: missCount + 1 });
    this.state = { queue, totalCount, isCramming, hasGrades: true };
    this.showCurrentItem();
  }

  #renderCardFace({ ask, front }: Card): HTMLElement {
    return createBox(
      "ml-flashcard",
      createElement("p", { class: "ml-box-kind" }, ask),
      createHtmlBox("ml-front", front),
    );
  }

  #showFront(item: QueueItem, card: Card): void {
    const face = this.#renderCardFace(card);
    const revealBack = () => this.#showBack(item, card);
    const revealButton = createButton("Show the answer", revealBack, "ml-primary");
    revealButton.setAttribute("aria-describedby", (face.id = "ml-card-face"));
    face.addEventListener("click", revealBack);
    this.#render(
      face,
      createBox("ml-grades", revealButton),
      createElement("p", { class: "ml-aside ml-keys" }, "Space shows the answer."),
    );
    // Runs after `focusScreen`, so that the button keeps the focus and Space activates it.
    queueMicrotask(() => revealButton.focus({ preventScroll: true }));
  }

  #showBack(item: QueueItem, card: Card): void {
    const { isCramming } = this.state;
    this.state.isRevealed = true;
    const face = this.#renderCardFace(card);
    const back = Object.assign(createHtmlBox("ml-back", card.back)!, { tabIndex: -1 });
    const link = createSectionLink(this.catalogue, card.section);
    face.append(...filterChildren(back, link && createAside(link)));
    const gradeButtons = (isCramming ? CRAM_GRADES : REVIEW_GRADES).map(([grade, text], index) => {
      const control = createButton(text, () => this.#gradeCard(item, grade), grade === Rating.Good ? "ml-primary" : "");
      if (!isCramming)
        control.append(
          " ",
          createElement("small", {}, formatTimeUntil(computeDueTime(item.id, grade)).replace(/minutes?/, "min")),
        );
      control.setAttribute("aria-keyshortcuts", String(index + 1));
      return control;
    });
    const shortcutHint = createElement(
      "p",
      { class: "ml-aside ml-keys" },
      `Keys 1 to ${gradeButtons.length} say how well you remembered.`,
    );
    const container = createBox("ml-screen", face, createBox("ml-grades", ...gradeButtons), shortcutHint);
    container.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === " " && event.target === back) event.preventDefault();
      gradeButtons[Number(event.key) - 1]?.click();
    });
    this.#render(container);
    back.focus({ preventScroll: true });
  }

  /** Shows a missed question, in another variant if it has one. Its mark determines the grade. */
  #showQuestion(item: QueueItem, question: Question): void {
    const { reply, isCramming } = this.state;
    const variant = question.variants.find(({ id }) => id === reply?.variantId);
    if (reply && variant) return this.#showMarkedQuestion({ ...reply, question, variant });
    const instance = createInstance(question, getRecord("answer", question.id)?.variant);
    const checkAnswer = (answer: Answer) => {
      const proportion = markInstance({ ...instance, answer });
      if (!isCramming) {
        recordResult(question, proportion);
        rateCard(item.id, getQuestionGrade(proportion));
      }
      // A marked answer cannot be taken back, so neither can the grades before it.
      this.#undoStack.length = 0;
      this.state.hasGrades = true;
      this.state.reply = { variantId: instance.variant.id, seed: instance.seed, answer };
      this.#showMarkedQuestion({ ...instance, answer });
      focusVerdict(this.screen);
    };
    this.#render(
      createQuestionLabel(),
      createAnswerForm(instance, () => {}, checkAnswer),
    );
  }

  #showMarkedQuestion(instance: QuestionInstance): void {
    const showNext = () => this.#advanceQueue(getQuestionGrade(markInstance(instance)));
    this.#render(
      createQuestionLabel(),
      renderMarkedQuestion(instance, this.catalogue),
      createBox("ml-actions", createButton("Next", showNext, "ml-primary")),
    );
  }
}

function getQuestionGrade(proportion: number): Grade {
  return proportion === 1 ? Rating.Good : Rating.Again;
}

function createQuestionLabel(): HTMLElement {
  return createElement("p", { class: "ml-box-kind" }, "A question that you missed");
}
