// Loads the index, and renders the results of a query.
import { createElement } from "../dom.ts";
import { fetchReleaseFile } from "../offline/files.ts";
import { SITE_URL } from "../offline/release.ts";
import { createExcerpt, markMatches } from "./excerpts.ts";
import { type SearchResult, SectionIndex } from "./section_index.ts";

const MAX_RESULTS = 30;

function renderMatches(text: string, stems: Set<string>): (Node | string)[] {
  return markMatches(text, stems).map((part) => (part.isMatch ? createElement("mark", {}, part.text) : part.text));
}

function renderResult({ section, stems }: SearchResult): HTMLElement {
  const link = createElement(
    "a",
    { href: new URL(section.url, SITE_URL).href },
    createElement("small", {}, section.context),
    createElement("b", {}, ...renderMatches(section.title, stems)),
    createElement("span", {}, ...renderMatches(createExcerpt(section, stems), stems)),
  );
  return createElement("li", {}, link);
}

function describeResults(query: string, count: number): string {
  if (!query.trim()) return "Type to start searching.";
  if (count > MAX_RESULTS) return `The best ${MAX_RESULTS} of ${count} results`;
  return count ? `${count} result${count > 1 ? "s" : ""}` : `No results for “${query.trim()}”. Try another word.`;
}

/** Resolves to a function that shows the results of a query in `status` and `list`. */
export async function loadResultsView(status: Element, list: Element): Promise<(query: string) => void> {
  const file = await fetchReleaseFile("search/search_index.json");
  const index = await SectionIndex.create(JSON.parse(await file.text()));
  let shownQuery: string | undefined;
  return (query) => {
    if (query === shownQuery) return; // every key pressed during the download resumes here
    shownQuery = query;
    const results = index.search(query);
    status.textContent = describeResults(query, results.length);
    list.replaceChildren(...results.slice(0, MAX_RESULTS).map(renderResult));
    list.scrollTop = 0;
  };
}
