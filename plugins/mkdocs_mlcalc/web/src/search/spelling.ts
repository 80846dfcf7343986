import type SearchableMap from "minisearch/SearchableMap";

/** The values whose keys are within `maxDistance` edits of `text`. Swapping two adjacent letters is one edit. */
export function findSimilar<T>(map: SearchableMap<T>, text: string, maxDistance = 1): [key: string, value: T][] {
  const swaps = Array.from(text.slice(1), (letter, i) => text.slice(0, i) + letter + text[i] + text.slice(i + 2));
  return [
    ...swaps.filter((key) => map.has(key)).map((key): [string, T] => [key, map.get(key)!]),
    ...Array.from(map.fuzzyGet(text, maxDistance), ([key, [value]]): [string, T] => [key, value]),
  ];
}
