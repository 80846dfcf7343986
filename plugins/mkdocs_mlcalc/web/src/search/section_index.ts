// Ranks the sections of a course for a query. It does not use the DOM, so that tests can run it under Node.
import MiniSearch from "minisearch";
import SearchableMap from "minisearch/SearchableMap";
import { Glossary } from "./glossary.ts";
import { findSimilar } from "./spelling.ts";
import { getStem, removeVerbMean, splitWords, STOP_WORDS } from "./words.ts";

/** As course/search_index.py writes it. */
export interface IndexedPage {
  url: string;
  title: string;
  boost: number;
  tags: string;
  sections: { id: string; title: string; text: string; anchors?: string[]; lesson?: string }[];
}

export interface Section {
  id: number;
  /** Relative to the site. */
  url: string;
  title: string;
  /** The title of its page. */
  context: string;
  text: string;
  tags: string;
  boost: number;
  /** Only a glossary entry has it: the URL at which its term is taught, or "". */
  lessonUrl?: string;
}

export interface SearchResult {
  section: Section;
  /** The stems of the words that matched. */
  stems: Set<string>;
}

const FIELD_BOOSTS = { title: 4, tags: 4, text: 1 };
const TERM_BOOST = 2;
const MIN_CORRECTED_LENGTH = 3;
const MIN_LENGTH_FOR_TWO_EDITS = 8;
const COMPOUND_PATTERN = /\p{L}+(?:[-_]\p{L}+)+/gu;
/** For a query that is already a list of stems. */
const STEM_QUERY = { tokenize: (stems: string) => stems.split(" "), processTerm: (stem: string) => stem };

export class SectionIndex {
  readonly #sections: Section[] = [];
  readonly #sectionsByUrl = new Map<string, Section>();
  readonly #wordCounts = new Map<string, number>();
  readonly #vocabulary = new SearchableMap<number>();
  readonly #glossary: Glossary<Section>;
  readonly #index = new MiniSearch<Section>({
    fields: Object.keys(FIELD_BOOSTS),
    // "scikit-learn" is also indexed as "scikitlearn".
    tokenize: (text) => [...splitWords(text), ...joinCompounds(text)],
    processTerm: (word) => {
      this.#wordCounts.set(word, (this.#wordCounts.get(word) ?? 0) + 1);
      return getStem(word);
    },
  });

  /** Indexes in slices, so that typing stays responsive on a slow phone. */
  static async create(pages: IndexedPage[]): Promise<SectionIndex> {
    const index = new SectionIndex(pages);
    await index.#index.addAllAsync(index.#sections, { chunkSize: 50 });
    for (const [word, count] of index.#wordCounts) index.#vocabulary.set(word, count);
    return index;
  }

  private constructor(pages: IndexedPage[]) {
    for (const page of pages) this.#addPage(page);
    const entries = this.#sections.filter(({ lessonUrl }) => lessonUrl !== undefined);
    this.#glossary = new Glossary(entries, (word) => STOP_WORDS.has(word) || this.#wordCounts.has(word));
  }

  /** A query that only names a term, or asks about one, starts with its glossary entry and its lesson. */
  search(text: string): SearchResult[] {
    const query = removeVerbMean(text);
    const term = this.#glossary.findTerm(query);
    const termSections = term ? [term.entry, this.#sectionsByUrl.get(term.entry.lessonUrl!)] : [];
    const isOnlyTerm = term?.otherWords.length === 0;
    const stems = this.#extractStems(query, isOnlyTerm ? term.entry.title : undefined);
    const matches = this.#index.search(stems.join(" "), {
      ...STEM_QUERY,
      prefix: (stem, index) => !isOnlyTerm && stem.length > 1 && index === stems.length - 1,
      boost: FIELD_BOOSTS,
    });
    const phrases = listPhrases(query);
    const results = matches.map(({ id, terms, score }) => {
      const section = this.#sections[id]!;
      const phraseCount = phrases.filter((phrase) => phrase.test(section.title) || phrase.test(section.text)).length;
      const boost = section.boost * (1 + phraseCount) * (termSections.includes(section) ? TERM_BOOST : 1);
      return { section, stems: new Set(terms), score: score * boost };
    });
    const pinned = isOnlyTerm ? termSections.filter((section) => section !== undefined) : [];
    return [
      ...pinned.map((section) => ({ section, stems: new Set(stems) })),
      ...results.filter(({ section }) => !pinned.includes(section)).toSorted((a, b) => b.score - a.score),
    ];
  }

  #addPage({ url: pageUrl, title: pageTitle, boost, tags, sections }: IndexedPage): void {
    for (const [index, { id, title, text, anchors = [], lesson }] of sections.entries()) {
      if (!text && index > 0 && title.length === 1) continue; // a letter of the glossary
      const url = id && index > 0 ? `${pageUrl}#${id}` : pageUrl;
      const section: Section = {
        id: this.#sections.length,
        url,
        title: title || pageTitle,
        context: index > 0 ? pageTitle : "",
        text,
        tags: index > 0 ? "" : tags,
        boost,
        lessonUrl: lesson && resolveUrl(lesson, pageUrl),
      };
      this.#sections.push(section);
      for (const anchor of [id, ...anchors]) this.#sectionsByUrl.set(resolveUrl(`#${anchor}`, pageUrl), section);
    }
  }

  /** The distinct stems of the corrected words of `termName`, if given, or else of `query`. */
  #extractStems(query: string, termName?: string): string[] {
    const allWords = splitWords(termName ?? query);
    const contentWords = allWords.filter((word) => !STOP_WORDS.has(word));
    const words = contentWords.length ? contentWords : allWords;
    const joinedPairs = words.slice(1).map((word, index) => words[index] + word);
    // A term can be typed as an acronym, which the lessons use too.
    const typedWords = termName ? splitWords(query).filter((word) => !STOP_WORDS.has(word)) : [];
    const variants = [...joinedPairs, ...joinCompounds(query), ...typedWords].filter((word) => this.#wordCounts.has(word));
    return [...new Set([...variants, ...words.map((word) => this.#correctWord(word))].map(getStem))];
  }

  /** For a word that the course does not use, its most frequent completion, or else its most frequent neighbour. */
  #correctWord(word: string): string {
    if (word.length < MIN_CORRECTED_LENGTH || /^\d+$/.test(word) || this.#wordCounts.has(word)) return word;
    if (this.#index.search(getStem(word), STEM_QUERY).length) return word;
    let candidates = [...this.#vocabulary.atPrefix(word)];
    if (!candidates.length) candidates = findSimilar(this.#vocabulary, word);
    if (!candidates.length && word.length >= MIN_LENGTH_FOR_TWO_EDITS)
      candidates = findSimilar(this.#vocabulary, word, 2);
    return candidates.toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? word;
  }
}

/** Each pair of adjacent words, without a plural ending. The index knows neither word order nor suffixes. */
function listPhrases(query: string): RegExp[] {
  const words = splitWords(query);
  const pairs = words.slice(1).map((word, index) => [words[index]!, word]);
  return pairs
    .filter((pair) => !pair.some((word) => STOP_WORDS.has(word)))
    .map((pair) => new RegExp(pair.join("[\\W_]").replace(/s$/, ""), "i"));
}

function joinCompounds(text: string): string[] {
  return (text.match(COMPOUND_PATTERN) ?? []).map((compound) => splitWords(compound).join(""));
}

/** In a canonical form, for comparison. The base's host is never requested. */
function resolveUrl(url: string, pageUrl: string): string {
  return new URL(url, `https://site.invalid/${pageUrl}`).href;
}
