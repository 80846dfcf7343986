export function generateSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

/** The order depends only on `seed` and the ids, so reordering a question file does not change it. */
export function shuffleItems<T extends { id: string }>(items: readonly T[], seed = generateSeed()): T[] {
  return [...items].sort((a, b) => hashString(seed + a.id) - hashString(seed + b.id));
}

function hashString(text: string): number {
  let hash = 0;
  for (const character of text) {
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0xc2b2ae35) >>> 0;
}

/** Sorts `items` by ascending frequency in `seenIds`, and breaks ties at random. */
export function sortByLeastSeen<T extends { id: string }>(items: readonly T[], seenIds: string[]): T[] {
  const countOccurrences = ({ id }: T) => seenIds.filter((other) => other === id).length;
  return shuffleItems(items).sort((a, b) => countOccurrences(a) - countOccurrences(b));
}
