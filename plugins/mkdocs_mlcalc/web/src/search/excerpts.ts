// An excerpt is made of whole sentences, because part of an equation can be false.
import type { Section } from "./section_index.ts";
import { getStem, splitWords, WORD_PATTERN } from "./words.ts";

const MIN_LENGTH = 60;
const TARGET_LENGTH = 180;
const MAX_LENGTH = 320;
// The spaces inside a formula or code are no-break spaces, so neither pattern matches there.
const SENTENCE_BOUNDARY = /(?<=[\p{L}\p{N})%][.?]["”’)]?|\p{Ll}{2}!) (?=["“‘(]?\p{Lu})|(?<=[。\n])/u;
const PROSE_BOUNDARY = /(?<= \p{L}{3,}[,;:]?) (?=\p{L}{3,}[,;:]? )/u;

function countMatches(text: string, stems: Set<string>): number {
  return new Set(splitWords(text).map(getStem).filter((stem) => stems.has(stem))).size;
}

/** The index of the first of `texts` with the most matches. */
function findBestIndex(texts: string[], stems: Set<string>): number {
  const counts = texts.map((text) => countMatches(text, stems));
  return counts.indexOf(counts.reduce((a, b) => Math.max(a, b)));
}

/** From `parts[start]`: enough to reach `MIN_LENGTH`, and then as many as fit in `TARGET_LENGTH`. */
function takeParts(parts: string[], start: number): string[] {
  const measureLength = (end: number): number => parts.slice(start, end).join(" ").length;
  let end = start + 1;
  while (end < parts.length && (measureLength(end) < MIN_LENGTH || measureLength(end + 1) <= TARGET_LENGTH)) end++;
  return parts.slice(start, end);
}

/** Cuts only between two words of prose. */
function shortenSentence(sentence: string, stems: Set<string>): string {
  const parts = sentence.split(PROSE_BOUNDARY);
  const start = findBestIndex(parts, stems);
  const kept = takeParts(parts, start);
  return `${start ? "… " : ""}${kept.join(" ")}${start + kept.length < parts.length ? " …" : ""}`;
}

export function createExcerpt({ text, title, lessonUrl }: Section, stems: Set<string>): string {
  const sentences = text.split(SENTENCE_BOUNDARY);
  // A definition, or a section whose title matches best, is summarised by its start.
  const start = lessonUrl === undefined ? Math.max(findBestIndex([title, ...sentences], stems) - 1, 0) : 0;
  const excerpt = takeParts(sentences, start).join(" ").trim();
  return (excerpt.length > MAX_LENGTH ? shortenSentence(excerpt, stems) : excerpt).replaceAll("\u00a0", " ");
}

/** The parts add up to `text`. */
export function markMatches(text: string, stems: Set<string>): { text: string; isMatch: boolean }[] {
  const parts = text.split(new RegExp(`(${WORD_PATTERN.source})`, "u"));
  return parts.map((part) => ({ text: part, isMatch: countMatches(part, stems) > 0 }));
}
