// The format of reading progress, and its merge. Pages are keyed by their URL relative to the site.

export interface ReadingPosition {
  /** The id of the second-level heading above the position. */
  section: string;
  /** The id of the nearest heading of any level above the position. */
  anchor: string;
  /** The distance from `anchor`, as a proportion of the distance to the next heading. */
  proportion: number;
  at: number;
}

export interface SectionState {
  isFinished: boolean;
  at: number;
}

export interface ReadingProgress {
  positions: Record<string, ReadingPosition>;
  /** Keyed by `page#id`. */
  sections: Record<string, SectionState>;
}

function selectValidRecords<T>(records: unknown, fieldTypes: Record<keyof T, string>): Record<string, T> {
  const isValid = (record: Record<string, unknown> | null) =>
    Object.entries(fieldTypes).every(([field, type]) => typeof record?.[field] === type);
  return Object.fromEntries(Object.entries(records ?? {}).filter(([, record]) => isValid(record)));
}

/** Drops every invalid record of `value`, which may come from storage or from a backup file. */
export function parseReadingProgress(value: unknown): ReadingProgress {
  const { positions, sections } = (value ?? {}) as Record<string, unknown>;
  const positionTypes = { section: "string", anchor: "string", proportion: "number", at: "number" };
  return {
    positions: selectValidRecords<ReadingPosition>(positions, positionTypes),
    sections: selectValidRecords<SectionState>(sections, { isFinished: "boolean", at: "number" }),
  };
}

function mergeByTimestamp<T extends { at: number }>(first: Record<string, T>, second: Record<string, T>) {
  // Equal timestamps are ordered by content, so that the order of the arguments never matters.
  const compareRecords = (a: T, b: T) => a.at - b.at || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
  const entries = [...Object.entries(first), ...Object.entries(second)];
  return Object.fromEntries(entries.toSorted(([, a], [, b]) => compareRecords(a, b)));
}

/** Last-write-wins for each record. */
export function mergeReadingProgress(first: ReadingProgress, second: ReadingProgress): ReadingProgress {
  return {
    positions: mergeByTimestamp(first.positions, second.positions),
    sections: mergeByTimestamp(first.sections, second.sections),
  };
}

export function listFinishedIds(progress: ReadingProgress, page: string, ids: string[]): string[] {
  return ids.filter((id) => progress.sections[`${page}#${id}`]?.isFinished);
}

export function describeSectionCount(finishedCount: number, count: number): string {
  return finishedCount ? `${finishedCount} of ${count} finished` : `${count} section${count === 1 ? "" : "s"}`;
}
