// Courses on one host share localStorage, so each key includes the course's path. The prefix differs from that of
// quiz progress, so erasing progress preserves code edits.
export const getKeyPrefix = (coursePath: string): string => `mlcalc-code:v1:${coursePath}:`;

// Slots with these prefixes hold an `Edit` too, so one format covers everything under the key prefix.
export const DISCARDED_PREFIX = "discarded:";
export const SOLVED_PREFIX = "solved:";

export interface Edit {
  /** The digest of the page's code when the edit was made. */
  base: string;
  code: string;
  /** In a slot of discarded code: the versions before `code`, newest first. */
  older?: string[];
}
