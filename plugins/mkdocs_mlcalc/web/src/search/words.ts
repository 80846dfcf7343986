// Splits and normalises text. The index, the query and the highlighter must all do so in the same way.
import { stemmer } from "stemmer";

export const WORD_PATTERN = /[\p{L}\p{N}\p{M}]+/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Grammar, and the words with which a question asks about its subject. */
export const STOP_WORDS = new Set(
  `a about again all also am an and any are as at be been between but by can could did do does doesn doing don
   for from get go had has have how i if in into is isn it its just me my not of on or our s should so some t than
   that the their them then there these they this those to us versus vs was we were what whats when where which
   who why will with would you your
   actually calculate calculated compute computed concept confused covered define defined definition describe
   exactly example examples explain explained explanation find give good happens help idea important know learn
   learned learnt matter matters meaning meant need needed please purpose read really remind show simple simply
   stand stands taught teach tell term terms understand use used useful using want word words work works`.split(/\s+/),
);

// Both spellings are rewritten, so a rule that also matches an unrelated word ("noise") does no harm.
const AMERICAN_SPELLINGS: [RegExp, string][] = [
  [/(?<=...[iy])s(?=e[drs]?$|ers$|ing$|ations?$|able$)/, "z"],
  [/(?<=...)our/, "or"],
  [/(?<=..[tb])re(?=s?$)/, "er"],
  [/(?<=cent)r(?=ed$|ing$)/, "er"],
  [/(?<=..[ae])ll(?=ed$|ing$|ers?$)/, "l"],
  [/(?<=..log)ue(?=s?$)/, ""],
  [/(?<=lic|def|off)ence/, "ense"],
  [/^grey/, "gray"],
  [/^artefact/, "artifact"],
  [/^programme(?=s?$)/, "program"],
  [/^maths$/, "math"],
];

/** In lower case, without accents, and with "²" as "2". */
export function splitWords(text: string): string[] {
  const folded = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  const words = folded.toLowerCase().match(WORD_PATTERN) ?? [];
  if (!UNSPACED_SCRIPT.test(text) || !Intl.Segmenter) return words;
  const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
  return words.flatMap((word) => Array.from(segmenter.segment(word), ({ segment }) => segment));
}

/** Without the verb of "what does ... mean", which is also the name of a term. */
export function removeVerbMean(query: string): string {
  return query.replace(/(?<=^\W*what (?:do|does) \S.* )mean\b(?!.*\bmean\b)|\bmean(?= by\b)/i, "");
}

export function convertToAmerican(word: string): string {
  return AMERICAN_SPELLINGS.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), word);
}

const stemCache = new Map<string, string>();

export function getStem(word: string): string {
  if (!stemCache.has(word)) stemCache.set(word, stemmer(convertToAmerican(word)));
  return stemCache.get(word)!;
}
