// Recognises the glossary term that a query is about.
import SearchableMap from "minisearch/SearchableMap";
import { findSimilar } from "./spelling.ts";
import { convertToAmerican, getStem, splitWords, STOP_WORDS } from "./words.ts";

const MAX_TERM_WORDS = 8;
const MIN_MISSPELT_LENGTH = 3;
const MIN_ACRONYM_LENGTH = 3;

export interface TermMatch<Entry> {
  entry: Entry;
  /** The query's words outside the term, without stop words. */
  otherWords: string[];
}

/** "+" and "#" distinguish names: k-means++ is not k-means. */
const splitName = (text: string): string[] => splitWords(text.replace(/[+#]/g, "ǂ"));

/** Keys have no spaces or hyphens, so "pre-processing" and "cross entropy" match however they are written. */
export class Glossary<Entry extends { title: string }> {
  readonly #names = new SearchableMap<Entry>();
  readonly #stems = new Map<string, Entry>();
  readonly #acronyms = new Map<string, Entry>();
  readonly #isKnownWord: (word: string) => boolean;

  constructor(entries: Entry[], isKnownWord: (word: string) => boolean) {
    this.#isKnownWord = isKnownWord;
    // The shortest of the names that share a stem is set last.
    for (const entry of entries.toSorted((a, b) => b.title.length - a.title.length)) {
      const words = splitName(entry.title);
      this.#names.set(words.join(""), entry).set(words.map(convertToAmerican).join(""), entry);
      this.#stems.set(words.map(getStem).join(""), entry).set(getStem(words.join("")), entry);
      if (words.length >= MIN_ACRONYM_LENGTH) this.#acronyms.set(words.map((word) => word[0]).join(""), entry);
    }
  }

  /** The term that accounts for the most words of `query`, and then the longest, which is the most specific. */
  findTerm(query: string): TermMatch<Entry> | undefined {
    const words = splitName(query);
    let best: (TermMatch<Entry> & { cost: number }) | undefined;
    for (let start = 0; start < words.length; start++)
      for (let end = Math.min(words.length, start + MAX_TERM_WORDS); end > start; end--) {
        const [entry, distance] = this.#matchWords(words.slice(start, end)) ?? [];
        if (!entry) continue;
        const otherWords = words.toSpliced(start, end - start).filter((word) => !STOP_WORDS.has(word));
        // Where the term is the whole query, an exact spelling decides.
        const cost = otherWords.length * 1000 + distance! * (otherWords.length ? 1 : 100) - entry.title.length;
        if (!best || cost < best.cost) best = { entry, otherWords, cost };
      }
    return best;
  }

  #matchWords(words: string[]): [entry: Entry, distance: number] | undefined {
    const key = words.join("");
    const exact = this.#names.get(key) ?? this.#names.get(words.map(convertToAmerican).join(""));
    if (exact) return [exact, 0];
    if (words.every((word) => STOP_WORDS.has(word))) return undefined;
    const inflected = this.#stems.get(words.map(getStem).join("")) ?? this.#acronyms.get(key);
    // A single word that the course uses is not a misspelling: "line" does not mean "life".
    const isKnown = words.filter((word) => !STOP_WORDS.has(word)).length === 1 && words.every(this.#isKnownWord);
    const similar = isKnown || key.length < MIN_MISSPELT_LENGTH ? [] : findSimilar(this.#names, key);
    // A first letter is mistyped least often.
    const [, misspelt] = similar.find(([name]) => name[0] === key[0]) ?? similar[0] ?? [];
    const entry = misspelt ?? inflected;
    return entry && [entry, 1];
  }
}
