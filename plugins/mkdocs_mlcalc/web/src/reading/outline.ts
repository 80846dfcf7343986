import { createElement } from "../dom.ts";
import { PageElement } from "../element.ts";
import { describeSectionCount, listFinishedIds, type ReadingPosition } from "./progress.ts";
import { consumeResumeRequest } from "./resume.ts";
import { loadReadingProgress, saveSectionState, watchReadingProgress } from "./storage.ts";
import { ReadingTracker } from "./tracker.ts";

/** A chapter's contents. It tracks the student's reading, and marks finished sections wherever they are listed. */
export class OutlineElement extends PageElement {
  #page = "";
  #sections: HTMLElement[] = [];

  protected mount(signal: AbortSignal): void {
    this.#page = this.dataset.page!;
    const markers = [...document.querySelectorAll("ml-section")];
    this.#sections = markers.map((marker) => marker.previousElementSibling as HTMLElement);
    const settledSections = new Set<HTMLElement>(); // marked by hand or by scrolling during this visit
    const setFinished = (section: HTMLElement, isFinished: boolean) => {
      settledSections.add(section);
      saveSectionState(this.#page, section.id, isFinished);
      this.#renderProgress();
    };
    for (const section of this.#sections) {
      const button = createElement("button", { type: "button" });
      button.addEventListener("click", () => setFinished(section, !button.classList.contains("ml-finished")));
      section.nextElementSibling!.replaceChildren(button);
    }
    this.querySelector(".ml-progress-bar")?.remove();
    const segments = this.#sections.map(() => createElement("i"));
    this.querySelector("summary")!.append(createElement("span", { class: "ml-progress-bar" }, ...segments));
    watchReadingProgress(signal, () => this.#renderProgress());

    const tracker = new ReadingTracker(this.#page, this.#sections);
    const position = loadReadingProgress().positions[this.#page];
    const isResumeRequested = consumeResumeRequest(this.#page);
    // Material sets the offset after it has inserted the page.
    if (position) requestAnimationFrame(() => this.#resumeReading(signal, tracker, position, isResumeRequested));
    tracker.startTracking(signal, (sections) => {
      for (const section of sections) if (!settledSections.has(section)) setFinished(section, true);
    });
  }

  /** Scrolls to `position` if the student came for that, and otherwise offers to. */
  #resumeReading(signal: AbortSignal, tracker: ReadingTracker, position: ReadingPosition, isRequested: boolean): void {
    const section = this.#sections.find(({ id }) => id === position.section);
    if (!section || signal.aborted) return;
    tracker.markSeenBefore(position);
    if (isRequested) return tracker.scrollToPosition(position);
    if (location.hash || scrollY > 0) return;
    const number = section.querySelector(".ml-heading-number")?.textContent;
    const text = number ? `Continue at ${number}` : "Continue reading";
    const button = createElement("button", { type: "button", class: "ml-button ml-primary ml-resume" }, text);
    button.addEventListener("click", () => {
      tracker.scrollToPosition(position);
      section.tabIndex = -1;
      section.focus({ preventScroll: true });
      button.remove();
    });
    addEventListener("scroll", () => scrollY > innerHeight && button.remove(), { signal, passive: true });
    this.append(button);
  }

  #renderProgress(): void {
    const ids = this.#sections.map(({ id }) => id);
    const finishedIds = listFinishedIds(loadReadingProgress(), this.#page, ids);
    const segments = this.querySelectorAll(".ml-progress-bar i");
    const links = [...document.querySelectorAll<HTMLAnchorElement>("ml-outline a, .md-nav--secondary a")];
    this.querySelector("summary small span")!.textContent = describeSectionCount(finishedIds.length, ids.length);
    for (const [index, section] of this.#sections.entries()) {
      const isFinished = finishedIds.includes(section.id);
      const button = section.nextElementSibling!.querySelector("button")!;
      button.textContent = isFinished ? "Finished" : "Mark as finished";
      const { hash } = new URL(`#${section.id}`, location.href);
      for (const element of [button, segments[index]!, ...links.filter((link) => link.hash === hash)])
        element.classList.toggle("ml-finished", isFinished);
    }
  }
}
