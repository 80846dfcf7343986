// Reading progress, in localStorage under one key. A new format needs a new key.
import { SITE_URL } from "../offline/release.ts";
import { requestPersistence } from "../persistence.ts";
import { parseReadingProgress, type ReadingPosition, type ReadingProgress } from "./progress.ts";

export const READING_KEY = `mlcalc-reading:${SITE_URL.pathname}:v1`; // courses on one host share its storage

let unsavedProgress: ReadingProgress | undefined; // set while storage is full or blocked

export function loadReadingProgress(): ReadingProgress {
  try {
    return unsavedProgress ?? parseReadingProgress(JSON.parse(localStorage.getItem(READING_KEY) ?? "null"));
  } catch {
    return parseReadingProgress(null);
  }
}

/** Replaces the stored progress. */
export function saveReadingProgress(progress: ReadingProgress): void {
  try {
    localStorage.setItem(READING_KEY, JSON.stringify(progress));
    unsavedProgress = undefined;
  } catch {
    unsavedProgress = progress;
  }
}

export function savePosition(page: string, position: ReadingPosition): void {
  const progress = loadReadingProgress();
  progress.positions[page] = position;
  saveReadingProgress(progress);
}

export function saveSectionState(page: string, id: string, isFinished: boolean): void {
  const progress = loadReadingProgress();
  progress.sections[`${page}#${id}`] = { isFinished, at: Date.now() };
  saveReadingProgress(progress);
  void requestPersistence(); // not for a position, because Firefox would prompt at the first scroll
}

/** Calls `render` now, when another tab changes the progress, and on return from the back/forward cache. */
export function watchReadingProgress(signal: AbortSignal, render: () => void): void {
  addEventListener("storage", ({ key }) => (key === null || key === READING_KEY) && render(), { signal });
  addEventListener("pageshow", render, { signal });
  render();
}
