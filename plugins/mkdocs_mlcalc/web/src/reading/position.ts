// Converts between a scroll offset and a position relative to the headings, which survives a change of width.
import { getHeaderHeight } from "../theme.ts";
import type { ReadingPosition } from "./progress.ts";

const READING_LINE_OFFSET = 40; // pixels below the header; a heading that a link has scrolled to is above it

export const getReadingLine = (): number => getHeaderHeight() + READING_LINE_OFFSET;

/** The viewport coordinates of the content from `headings[index]` to the next heading. */
export function measureRange(headings: HTMLElement[], index: number): { top: number; bottom: number } {
  const heading = headings[index]!;
  const bottom =
    headings[index + 1]?.getBoundingClientRect().top ?? heading.closest("article")!.getBoundingClientRect().bottom;
  return { top: heading.getBoundingClientRect().top, bottom };
}

/** `anchors` are the `sections` and their subheadings. Undefined above the first section. */
export function measurePosition(sections: HTMLElement[], anchors: HTMLElement[]): ReadingPosition | undefined {
  const line = getReadingLine();
  const isAboveLine = (heading: HTMLElement) => heading.getBoundingClientRect().top <= line;
  const section = sections.findLast(isAboveLine);
  if (!section) return undefined;
  const index = anchors.findLastIndex(isAboveLine);
  const { top, bottom } = measureRange(anchors, index);
  const proportion = Math.min(1, (line - top) / Math.max(1, bottom - top));
  return { section: section.id, anchor: anchors[index]!.id, proportion, at: Date.now() };
}

/** The viewport coordinate of a saved position. Undefined if the page no longer has the heading `id`. */
export function locatePosition(anchors: HTMLElement[], id: string, proportion: number): number | undefined {
  const index = anchors.findIndex((anchor) => anchor.id === id);
  if (index < 0) return undefined;
  const { top, bottom } = measureRange(anchors, index);
  return top + proportion * (bottom - top);
}
