// Types and loaders of the practice JSON that the build writes. model/questions.py documents each field.
import { fetchReleaseFile } from "../offline/files.ts";

export { SITE_URL } from "../offline/release.ts";

export type QuestionKind =
  "single" | "multiple" | "true-false" | "number" | "fill-in" | "matching" | "sorting" | "ordering" | "faulty-line";

export interface Part {
  id: string;
  html: string;
}
export interface Option extends Part {
  right: boolean;
  why: string;
}
export interface Item extends Part {
  target: string;
  why: string;
}
export interface NumericValue {
  value: number;
  tolerance: number;
  text: string;
}
export interface NumericKey extends NumericValue {
  before: string;
  after: string;
  precision: string;
  digits: number | null;
  units: { spellings: string[]; multiple: number };
}

export interface Variant {
  id: string;
  prompt: string;
  solution: string;
  options?: Option[];
  key?: NumericKey;
  mistakes?: (NumericValue & { why: string })[];
  accept?: string[];
  refuse?: { text: string; why: string }[];
  items?: Item[];
  targets?: Part[];
  steps?: Part[];
}

export interface QuestionSummary {
  id: string;
  bank: string;
  kind: QuestionKind;
  section: string;
  marks: number;
  inline: boolean;
  revision: string;
}

export interface Question extends QuestionSummary {
  variants: Variant[];
}
export interface Card {
  id: string;
  section: string;
  ask: string;
  front: string;
  back: string;
}
export interface Paper {
  title: string;
  minutes: number;
  draw: number;
  questions: string[];
}

export interface Catalogue {
  chapters: Record<string, string>;
  sections: Record<string, { title: string; url: string; chapter: number | null }>;
  questions: QuestionSummary[];
  cards: Record<string, string>;
  papers: Record<string, Paper>;
  pages: Record<string, string>;
}

/** The selected or ordered ids, `item:target` pairs, or one typed string. Empty if unanswered. */
export type Answer = string[];

const requestCache = new Map<string, Promise<unknown>>();

async function downloadJson(name: string): Promise<unknown> {
  const file = await fetchReleaseFile(`assets/mlcalc/practice/${name}.jsonz`);
  return new Response(file.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

function loadCached<T>(name: string): Promise<T> {
  if (!requestCache.has(name)) {
    const data = downloadJson(name);
    data.catch(() => requestCache.delete(name));
    requestCache.set(name, data);
  }
  return requestCache.get(name) as Promise<T>;
}

export const loadCatalogue = () => loadCached<Catalogue>("index");
export const loadCards = () => loadCached<Card[]>("cards");
export const loadQuestion = (id: string) => loadCached<Question>(`questions/${id}`);

export function getChapter(catalogue: Catalogue, section: string): string {
  return String(catalogue.sections[section]?.chapter ?? "");
}

export function getChapterTitle(catalogue: Catalogue, chapter: string): string {
  return chapter ? `${chapter}. ${catalogue.chapters[chapter]}` : "General";
}
