import { createElement } from "../dom.ts";
import { PageElement } from "../element.ts";
import { checkRelease } from "../offline/release.ts";
import { ignoreDoubleTaps } from "./double_tap.ts";
import { ReturnPoint } from "./return_point.ts";

/**
 * Renders a loaded screen into `host`. `isUserInitiated` is true if the cover's button was pressed. It may return a
 * getter of the screen's state, which its loader receives when the student comes back from a link.
 */
export type MountScreen = (host: HTMLElement, signal: AbortSignal, isUserInitiated: boolean) => (() => unknown) | void;

// `state` is whatever that screen's getter returned.
const SCREEN_LOADERS: Record<string, (name: string, state: any) => Promise<MountScreen>> = {
  quiz: async (name, state) => (await import("./quiz.ts")).loadQuiz(name, state),
  question: async (name) => (await import("./quiz.ts")).loadInlineQuestion(name),
  paper: async (name, state) => (await import("./exams/paper.ts")).loadPaper(name, state),
  flashcards: async (_, state) => (await import("./cards/flashcards.ts")).loadFlashcards(state),
  progress: async () => (await import("./progress.ts")).loadProgress(),
};

/** Lazy-loads its code and data as it approaches the viewport. */
class PracticeElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    const cover = this.querySelector(".ml-cover");
    const returnPoint = new ReturnPoint(this, signal);
    const isReturning = returnPoint.isCurrent;
    let isMounted = false;
    const loadScreen = async (trigger: "button" | "scroll" | "history") => {
      const isUserInitiated = trigger === "button";
      try {
        // A quiz can be mounted again before Back is pressed, if its link leads within the page.
        const state = cover || isReturning ? returnPoint.load()?.state : undefined;
        const mountScreen = await SCREEN_LOADERS[this.dataset.kind!]!(this.dataset.name!, state);
        // Expanding in or above the viewport would shift the text that is being read.
        const wouldShiftLayout = cover && this.getBoundingClientRect().top < innerHeight;
        if (isMounted || signal.aborted || (wouldShiftLayout && trigger === "scroll")) return;
        isMounted = true;
        this.querySelector("[role=alert]")?.remove();
        const getState = mountScreen(this, signal, isUserInitiated);
        returnPoint.saveOnLinkClick(() => getState?.());
      } catch (error) {
        console.warn(error);
        checkRelease();
        if (cover && !isUserInitiated) return;
        const message = "This could not be loaded. Check your connection, then reload the page.";
        this.querySelector("[role=alert]")?.remove();
        this.append(createElement("p", { class: "ml-notice", role: "alert" }, message));
      }
    };
    const restoreScreen = async () => {
      if (!returnPoint.isCurrent) return;
      if (!isMounted) await loadScreen("history");
      await returnPoint.restoreView();
    };
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        void loadScreen("scroll");
      },
      { rootMargin: "150% 0px" },
    );
    observer.observe(this);
    cover?.querySelector("button")!.addEventListener("click", () => void loadScreen("button"), { signal });
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("popstate", restoreScreen, { signal });
    void restoreScreen();
    ignoreDoubleTaps(this, signal);
  }
}

customElements.define("ml-practice", PracticeElement);
