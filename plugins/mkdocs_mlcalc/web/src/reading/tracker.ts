import { SectionCoverage } from "./coverage.ts";
import { getReadingLine, locatePosition, measurePosition } from "./position.ts";
import type { ReadingPosition } from "./progress.ts";
import { savePosition } from "./storage.ts";

const SAVE_DELAY_MS = 250;

/** Following a glossary link is a look-up, which must not replace the reading position. */
function isNearTermAnchor(): boolean {
  const target = document.getElementById(location.hash.slice(1));
  return Boolean(target?.matches(".ml-anchor") && Math.abs(target.getBoundingClientRect().top) < innerHeight);
}

/** Saves the reading position of `page` as the student scrolls, and reports the sections that are read through. */
export class ReadingTracker {
  readonly #page: string;
  readonly #sections: HTMLElement[];
  readonly #anchors: HTMLElement[];
  readonly #coverage: SectionCoverage;
  #unsavedPosition?: ReadingPosition;
  #saveTimer = 0;

  constructor(page: string, sections: HTMLElement[]) {
    this.#page = page;
    this.#sections = sections;
    const headings = sections[0]!.closest("article")!.querySelectorAll<HTMLElement>("h2[id], h3[id]");
    this.#anchors = [...headings].filter((heading) => sections.includes(heading) || !heading.closest("details"));
    this.#coverage = new SectionCoverage(sections);
  }

  startTracking(signal: AbortSignal, onRead: (sections: HTMLElement[]) => void): void {
    let previousOffset = 0;
    const handleScroll = () => {
      // Scrolling up through a section is looking for something, not reading it. Nor is opening the page.
      const sections = scrollY >= previousOffset ? this.#coverage.recordViewport() : [];
      if (scrollY > 0) onRead(sections);
      previousOffset = scrollY;
      if (isNearTermAnchor()) return;
      this.#unsavedPosition = measurePosition(this.#sections, this.#anchors);
      clearTimeout(this.#saveTimer);
      this.#saveTimer = setTimeout(() => this.#savePosition(), SAVE_DELAY_MS);
    };
    addEventListener("scroll", handleScroll, { signal, passive: true });
    addEventListener("pagehide", () => this.#savePosition(), { signal });
    document.addEventListener("visibilitychange", () => this.#savePosition(), { signal });
    signal.addEventListener("abort", () => this.#savePosition());
    // After instant navigation, the offset is the previous page's until the next frame.
    requestAnimationFrame(() => signal.aborted || handleScroll());
  }

  /** Counts the part of a section above `position`, from an earlier visit, as seen. */
  markSeenBefore({ section, anchor, proportion }: ReadingPosition): void {
    const index = this.#sections.findIndex(({ id }) => id === section);
    const y = locatePosition(this.#anchors, anchor, proportion);
    if (index >= 0 && y !== undefined) this.#coverage.markSeen(index, -Infinity, y);
  }

  scrollToPosition({ section, anchor, proportion }: ReadingPosition): void {
    const y = locatePosition(this.#anchors, anchor, proportion) ?? locatePosition(this.#anchors, section, 0);
    if (y !== undefined) scrollBy(0, Math.ceil(y - getReadingLine()));
  }

  #savePosition(): void {
    if (this.#unsavedPosition) savePosition(this.#page, this.#unsavedPosition);
    this.#unsavedPosition = undefined;
  }
}
