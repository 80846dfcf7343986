// Aggregates marks by chapter and by section.
import { createElement } from "../dom.ts";
import { type Child, createBox, createMeter, createSectionLink, filterChildren, formatScore } from "./components.ts";
import { type Catalogue, getChapter, getChapterTitle, type QuestionSummary } from "./data.ts";

export interface ScoredQuestion {
  question: QuestionSummary;
  proportion: number;
}

export function sumScores(scoredQuestions: ScoredQuestion[]): { score: number; marks: number; proportion: number } {
  const marks = scoredQuestions.reduce((sum, { question }) => sum + question.marks, 0);
  const score = scoredQuestions.reduce((sum, { question, proportion }) => sum + question.marks * proportion, 0);
  return { score, marks, proportion: marks ? score / marks : 0 };
}

/** Estimates mastery by Laplace's rule of succession, so that 0 of 6 marks is weaker than 0 of 1. */
export function estimateMastery(scoredQuestions: ScoredQuestion[]): number {
  const { score, marks } = sumScores(scoredQuestions);
  return (score + 1) / (marks + 2);
}

export function groupBy<T>(items: T[], getKey: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(getKey(item), [...(groups.get(getKey(item)) ?? []), item]);
  return [...groups];
}

export function groupBySection(catalogue: Catalogue, scoredQuestions: ScoredQuestion[]): [string, ScoredQuestion[]][] {
  const getTitle = (section: string) => catalogue.sections[section]?.title ?? "";
  return groupBy(scoredQuestions, ({ question }) => question.section).sort(([a], [b]) =>
    getTitle(a).localeCompare(getTitle(b), "en", { numeric: true }),
  );
}

function renderScoreRow(label: Child, scoredQuestions: ScoredQuestion[]): (Node | string)[] {
  const { score, marks, proportion } = sumScores(scoredQuestions);
  return [
    createElement("span", {}, ...filterChildren(label)),
    createElement("small", {}, formatScore(score, marks)),
    createMeter(proportion),
  ];
}

export function renderSectionScores(catalogue: Catalogue, sections: [string, ScoredQuestion[]][]): HTMLElement {
  return createBox(
    "ml-scores",
    ...sections.map(([id, scoredQuestions]) =>
      createBox("ml-score", ...renderScoreRow(createSectionLink(catalogue, id), scoredQuestions)),
    ),
  );
}

/** Renders a row for each chapter, which expands to its sections. */
export function renderChapterScores(catalogue: Catalogue, scoredQuestions: ScoredQuestion[]): HTMLElement {
  const chapters = groupBy(scoredQuestions, ({ question }) => getChapter(catalogue, question.section));
  const rows = chapters
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([chapter, chapterQuestions]) =>
      createElement(
        "details",
        { class: "ml-fold" },
        createElement(
          "summary",
          { class: "ml-score" },
          ...renderScoreRow(getChapterTitle(catalogue, chapter), chapterQuestions),
        ),
        renderSectionScores(catalogue, groupBySection(catalogue, chapterQuestions)),
      ),
    );
  return createBox("ml-scores", ...rows);
}
