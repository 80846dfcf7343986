import { measureRange } from "./position.ts";

const SLICE_COUNT = 50;
const MIN_COVERAGE = 0.6;
const END_LINE = 0.75; // the proportion of the viewport's height that a section's end must rise above

/** Records which slices of each section have been on screen, so that a jump past a section does not finish it. */
export class SectionCoverage {
  readonly #sections: HTMLElement[];
  readonly #seenSlices: Set<number>[];

  constructor(sections: HTMLElement[]) {
    this.#sections = sections;
    this.#seenSlices = sections.map(() => new Set());
  }

  /** Marks what lies between the viewport coordinates `start` and `end` in the section at `index`. */
  markSeen(index: number, start: number, end: number): void {
    const { top, bottom } = measureRange(this.#sections, index);
    const getSlice = (y: number) => Math.round(SLICE_COUNT * Math.min(1, Math.max(0, (y - top) / (bottom - top))));
    for (let slice = getSlice(start); slice < getSlice(end); slice++) this.#seenSlices[index]!.add(slice);
  }

  /** Marks the viewport as seen, and returns the sections that have been read to their end. */
  recordViewport(): HTMLElement[] {
    const isAtPageEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    return this.#sections.filter((_, index) => {
      this.markSeen(index, 0, innerHeight);
      const hasEnded = isAtPageEnd || measureRange(this.#sections, index).bottom < END_LINE * innerHeight;
      return hasEnded && this.#seenSlices[index]!.size >= MIN_COVERAGE * SLICE_COUNT;
    });
  }
}
