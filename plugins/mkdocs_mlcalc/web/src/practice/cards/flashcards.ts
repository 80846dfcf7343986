// The flashcards' start screen: selects a chapter, then starts a review or cram session.
import { createBackupOffer } from "../backup_offer.ts";
import { watchClock } from "../clock.ts";
import {
  type Child,
  createAside,
  createBox,
  createButton,
  createFocusTarget,
  createNotice,
  createSelect,
  createStatTiles,
  createUndoNotice,
  filterChildren,
  focusScreen,
  updateChildren,
} from "../components.ts";
import {
  type Card,
  type Catalogue,
  getChapter,
  getChapterTitle,
  loadCards,
  loadCatalogue,
  loadQuestion,
} from "../data.ts";
import { submitExpiredAttempts } from "../exams/attempts.ts";
import { formatCount } from "../marking.ts";
import { shuffleItems } from "../random.ts";
import type { MountScreen } from "../register.ts";
import { getReviewItems, isDue, type ReviewItem } from "../storage/results.ts";
import { createStorageNotice, getRecord, putRecord, watchOtherTabs } from "../storage/store.ts";
import { ReviewSession, type SessionState } from "./review_session.ts";
import { formatTimeUntil } from "./schedule.ts";

const MAX_NEW_CARDS_PER_SESSION = 15;
const ALL_CHAPTERS = "all";

/** `savedSession` is the session to return to. */
export async function loadFlashcards(savedSession?: SessionState): Promise<MountScreen> {
  const [catalogue, cards] = await Promise.all([loadCatalogue(), loadCards()]);
  await submitExpiredAttempts(catalogue);
  const page = new FlashcardsPage(catalogue, cards);
  // The course may have lost one of its cards since.
  const session = savedSession && (await page.loadSession(savedSession).catch(() => undefined));
  return (host, signal) => {
    host.replaceChildren(createStorageNotice(signal), page.screen);
    if (session) page.startSession(session);
    else page.renderStartScreen("Choose your cards");
    watchClock(signal, () => page.updateCounts?.());
    watchOtherTabs(signal, () => page.updateCounts?.());
    return () => page.session?.state;
  };
}

/** Returns the due cards, with the missed ones first, followed by some new cards. */
function selectSessionCards(cards: ReviewItem[]): ReviewItem[] {
  const dueCards = cards.filter(isDue).sort((a, b) => Number(b.isUnlearned) - Number(a.isUnlearned) || a.due! - b.due!);
  return [...dueCards, ...cards.filter((card) => card.due === undefined).slice(0, MAX_NEW_CARDS_PER_SESSION)];
}

class FlashcardsPage {
  readonly screen = createBox("ml-screen");
  session?: ReviewSession;
  /** Defined while the start screen is shown. */
  updateCounts?: () => void;

  constructor(
    readonly catalogue: Catalogue,
    readonly cards: Card[],
  ) {}

  renderStartScreen(heading: string, ...notices: Child[]): void {
    const { catalogue } = this;
    const getCardChapter = ({ section }: ReviewItem) => getChapter(catalogue, section);
    const listItems = () =>
      getReviewItems(catalogue).sort((a, b) => Number(getCardChapter(a)) - Number(getCardChapter(b)));
    const chapters = [...new Set(listItems().map(getCardChapter))];
    let selectedChapter = chapters.find((chapter) => chapter === getRecord("setting", "cards")?.value) ?? ALL_CHAPTERS;
    const listSelectedItems = () =>
      listItems().filter((card) => [ALL_CHAPTERS, getCardChapter(card)].includes(selectedChapter));
    const sessionOptions = createBox("ml-screen");
    const updateCounts = () => updateChildren(sessionOptions, this.#renderSessionOptions(listSelectedItems));
    const titles = chapters.map((chapter): [string, string] => [chapter, getChapterTitle(catalogue, chapter)]);
    const chapterSelect = createSelect(
      "Chapter",
      [[ALL_CHAPTERS, "All chapters"], ...titles],
      selectedChapter,
      (value) => {
        selectedChapter = value;
        putRecord("setting", "cards", { value });
        updateCounts();
      },
    );
    [this.session, this.updateCounts] = [undefined, updateCounts];
    updateCounts();
    this.screen.replaceChildren(
      ...filterChildren(createFocusTarget("h2", heading), ...notices, chapterSelect, sessionOptions),
    );
  }

  /** The buttons call `listCards` again, because they outlive a refresh that changes no count. */
  #renderSessionOptions(listCards: () => ReviewItem[]): Child[] {
    const cards = listCards();
    const dueCards = cards.filter(isDue);
    const newCards = cards.filter((card) => card.due === undefined);
    const futureDueTimes = cards.flatMap((card) => (card.due === undefined || isDue(card) ? [] : [card.due]));
    const sessionCards = selectSessionCards(cards);
    return [
      createStatTiles([dueCards.length, "due now"], [newCards.length, "new"], [futureDueTimes.length, "for later"]),
      !sessionCards.length &&
        futureDueTimes.length > 0 &&
        createAside(`Nothing is due. The next card comes back in ${formatTimeUntil(Math.min(...futureDueTimes))}.`),
      createBox(
        "ml-actions",
        sessionCards.length > 0 &&
          createButton(
            `Review ${formatCount(sessionCards.length, "card")}`,
            () => void this.#startRound(selectSessionCards(listCards()), false),
            "ml-primary",
          ),
        cards.length > 0 &&
          createButton(`Cram all ${cards.length}`, () => void this.#startRound(shuffleItems(listCards()), true)),
      ),
      createAside(
        `A review takes what is due, and up to ${MAX_NEW_CARDS_PER_SESSION} new cards. Cramming leaves your schedule alone.`,
      ),
    ];
  }

  async loadSession(state: SessionState): Promise<ReviewSession> {
    const loadContent = async ({ id, question }: ReviewItem) => {
      const content = question ? await loadQuestion(question) : this.cards.find((card) => card.id === id);
      if (!content) throw new Error(`No card has the id ${id}.`);
      return [id, content] as const;
    };
    const contents = new Map(await Promise.all(state.queue.map(loadContent)));
    const session: ReviewSession = new ReviewSession(this.screen, this.catalogue, contents, state, () =>
      this.#endSession(session),
    );
    return session;
  }

  startSession(session: ReviewSession): void {
    [this.session, this.updateCounts] = [session, undefined];
    session.showCurrentItem();
  }

  #endSession(session: ReviewSession): void {
    const { completedCount } = session;
    const resumeSession = () => {
      session.undoGrade();
      this.startSession(session);
    };
    this.renderStartScreen(
      completedCount ? `${formatCount(completedCount, "card")} done` : "Choose your cards",
      session.canUndo && createUndoNotice("Graded the last card by mistake?", resumeSession),
      session.state.hasGrades && createBackupOffer(),
    );
    focusScreen(this.screen);
  }

  async #startRound(queue: ReviewItem[], isCramming: boolean): Promise<void> {
    try {
      this.startSession(await this.loadSession({ queue, totalCount: queue.length, isCramming }));
    } catch {
      this.renderStartScreen(
        "Choose your cards",
        createNotice("Your missed questions could not be loaded. Check your connection, and try again."),
      );
    }
  }
}
