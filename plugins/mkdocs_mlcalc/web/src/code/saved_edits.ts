import { requestPersistence } from "../persistence.ts";
import { DISCARDED_PREFIX, type Edit, getKeyPrefix, SOLVED_PREFIX } from "./storage_keys.ts";

const COURSE_PATH = new URL(import.meta.url).pathname.replace(/assets\/mlcalc\/(parts\/)?[^/]*$/, "");
const getStorageKey = (slot: string): string => getKeyPrefix(COURSE_PATH) + slot;
const MAX_DISCARDED_VERSIONS = 5;
const getDiscardedSlot = (slot: string): string => DISCARDED_PREFIX + slot;
const getSolvedSlot = (slot: string): string => SOLVED_PREFIX + slot;

export function loadEdit(slot: string): Edit | undefined {
  try {
    const edit = JSON.parse(localStorage.getItem(getStorageKey(slot)) ?? "null");
    return typeof edit?.code === "string" ? edit : undefined;
  } catch {
    return undefined; // Blocked storage is reported by `saveEdit`.
  }
}

/** Saves `edit`, or deletes the saved one if it is undefined. Returns false if storage is full or blocked. */
export function saveEdit(slot: string, edit?: Edit): boolean {
  try {
    if (edit) localStorage.setItem(getStorageKey(slot), JSON.stringify(edit));
    else localStorage.removeItem(getStorageKey(slot));
    if (edit) void requestPersistence();
    return true;
  } catch {
    return !edit;
  }
}

/** Returns the code that Reset replaced, newest first. */
export function loadDiscarded(slot: string): string[] {
  const edit = loadEdit(getDiscardedSlot(slot));
  const older = Array.isArray(edit?.older) ? edit.older.filter((code) => typeof code === "string") : [];
  return edit ? [edit.code, ...older] : [];
}

export function saveDiscarded(slot: string, base: string, versions: string[]): boolean {
  const [code, ...older] = [...new Set(versions)].slice(0, MAX_DISCARDED_VERSIONS);
  return saveEdit(getDiscardedSlot(slot), code === undefined ? undefined : { base, code, older });
}

export const isSolved = (slot: string): boolean => Boolean(loadEdit(getSolvedSlot(slot)));
export const saveSolved = (slot: string, solution: Edit): boolean => saveEdit(getSolvedSlot(slot), solution);
