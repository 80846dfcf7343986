// Exports progress, code and reading progress to a JSON backup file, and imports it.
import { createElement } from "../../dom.ts";
import { mergeReadingProgress, parseReadingProgress } from "../../reading/progress.ts";
import { loadReadingProgress, READING_KEY } from "../../reading/storage.ts";
import { formatCount } from "../marking.ts";
import { isCodeSlots, loadCodeSlots, mergeCodeSlots } from "./code_backup.ts";
import { serializeSorted } from "./merging.ts";
import { FORMAT_VERSION, isValidRecord } from "./records.ts";
import { getAllRecords, mergeRecords } from "./store.ts";

const FORMAT = "mlcalc-progress";
const MAX_FILE_MEGABYTES = 10; // more than a browser would store

export function serializeProgress(): string {
  const content = { records: getAllRecords(), code: loadCodeSlots(), reading: loadReadingProgress() };
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...content });
}

export function exportProgress(): void {
  const href = URL.createObjectURL(new Blob([serializeProgress()], { type: "application/json" }));
  createElement("a", { href, download: `progress-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Merges all of `file` or none of it, and returns the status message to display. */
export async function importProgress(file: File): Promise<string> {
  const formatRejection = (reason: string) => `${reason} Nothing was changed.`;
  if (file.size > MAX_FILE_MEGABYTES * 1e6)
    return formatRejection(`The file is over ${MAX_FILE_MEGABYTES} MB, so it is not a progress file.`);
  const content = await file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
  if (content?.format !== FORMAT) return formatRejection("This file is damaged, or is not a progress file.");
  if (content.version > FORMAT_VERSION)
    return formatRejection("This file comes from a newer version of the site. Reload the page and try again.");
  const { version, records, code = {}, reading } = content;
  const isValidFormat = version === FORMAT_VERSION && records?.constructor === Object && isCodeSlots(code);
  if (!isValidFormat || !Object.entries(records).every(([name, value]) => isValidRecord(name, value))) {
    return formatRejection("Part of this file is damaged.");
  }
  const { items, conflictCount } = mergeCodeSlots(code);
  const mergedCount = mergeRecords(records, { ...items, ...mergeReadingItem(reading) });
  if (mergedCount === undefined) return formatRejection("Your browser could not store this file.");
  if (!mergedCount) return "This device already has all that the file holds.";
  const conflictNote = conflictCount
    ? ` In ${formatCount(conflictCount, "editor")} your code was kept, and the file's can be restored there.`
    : "";
  return `Imported ${formatCount(mergedCount, "record")}. Newer work on this device was kept.${conflictNote}`;
}

/** Returns the storage item of the reading progress, if `imported` adds to it. */
function mergeReadingItem(imported: unknown): Record<string, string> {
  const saved = loadReadingProgress();
  const merged = mergeReadingProgress(saved, parseReadingProgress(imported));
  return serializeSorted(merged) === serializeSorted(saved) ? {} : { [READING_KEY]: JSON.stringify(merged) };
}
