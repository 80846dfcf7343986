// The progress store, in localStorage. A record whose write fails stays in memory, and an error is displayed.
import { requestPersistence } from "../../persistence.ts";
import { createBox, createNotice } from "../components.ts";
import { SITE_URL } from "../data.ts";
import { mergeRecordSets, serializeSorted } from "./merging.ts";
import {
  FORMAT_VERSION,
  isValidRecord,
  type RecordFields,
  type RecordKind,
  type Records,
  type SavedRecord,
} from "./records.ts";

const KEY_PREFIX = `mlcalc:${SITE_URL.pathname}:`; // courses on one host share its storage
const EXPORT_HINT = "It will be lost when you close or reload this tab, unless you export it from the progress page.";
const ERROR_MESSAGES = {
  full: `Your browser's storage is full, so your latest work is not saved. ${EXPORT_HINT}`,
  blocked: `Your browser blocks storage for this site, so your work is not saved. ${EXPORT_HINT}`,
  newer: "Your progress was saved by a newer version of this site. Reload the page: until then nothing is saved.",
};

const pendingWrites = new Map<string, string>();
const errorEvents = new EventTarget();
let currentError = "";

function setStorageError(message: string): void {
  if (message === currentError) return;
  currentError = message;
  errorEvents.dispatchEvent(new Event("change"));
}

function withStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    if (Number(localStorage.getItem(`${KEY_PREFIX}version`)) <= FORMAT_VERSION) return action(localStorage);
    setStorageError(ERROR_MESSAGES.newer);
  } catch (error) {
    setStorageError((error as Error).name === "QuotaExceededError" ? ERROR_MESSAGES.full : ERROR_MESSAGES.blocked);
  }
  return undefined;
}

function readRecord(name: string): { at: number } | undefined {
  const json = pendingWrites.get(name) ?? withStorage((storage) => storage.getItem(KEY_PREFIX + name));
  try {
    const value: unknown = JSON.parse(json ?? "null");
    return isValidRecord(name, value) ? value : undefined;
  } catch {
    return undefined; // a corrupt record must not prevent reading the others
  }
}

function listRecordNames(): string[] {
  const storedKeys = (withStorage((storage) => Object.keys(storage)) ?? []).filter((key) => key.startsWith(KEY_PREFIX));
  return [...new Set([...storedKeys.map((key) => key.slice(KEY_PREFIX.length)), ...pendingWrites.keys()])];
}

export function getRecord<Kind extends RecordKind>(kind: Kind, id: string): SavedRecord<Kind> | undefined {
  return readRecord(`${kind}/${id}`) as SavedRecord<Kind> | undefined;
}

export function listRecords<Kind extends RecordKind>(kind: Kind): (SavedRecord<Kind> & { id: string })[] {
  return listRecordNames().flatMap((name) => {
    const id = name.slice(kind.length + 1);
    const record = name.startsWith(`${kind}/`) ? getRecord(kind, id) : undefined;
    return record ? [Object.assign(record, { id })] : [];
  });
}

export function putRecord<Kind extends RecordKind>(
  kind: Kind,
  id: string,
  fields: RecordFields<Kind>,
  at = Date.now(),
): void {
  pendingWrites.set(`${kind}/${id}`, JSON.stringify(Object.assign({}, fields, { at })));
  void requestPersistence();
  withStorage((storage) => {
    storage.setItem(`${KEY_PREFIX}version`, String(FORMAT_VERSION));
    for (const [name, json] of pendingWrites) {
      storage.setItem(KEY_PREFIX + name, json);
      pendingWrites.delete(name);
    }
    setStorageError("");
  });
}

/** Returns a function that puts the record back as it is now, with its time. */
export function captureRecord(kind: RecordKind, id: string): () => void {
  const record = getRecord(kind, id);
  return () => {
    if (record) return putRecord(kind, id, record, record.at);
    pendingWrites.delete(`${kind}/${id}`);
    withStorage((storage) => storage.removeItem(`${KEY_PREFIX}${kind}/${id}`));
  };
}

export function getAllRecords(): Records {
  return Object.fromEntries(listRecordNames().flatMap((name) => (readRecord(name) ? [[name, readRecord(name)!]] : [])));
}

/**
 * Merges `records` into the store, and writes `otherItems` by their storage keys, all or nothing. Returns the number
 * of records and items written, or undefined if storage failed.
 */
export function mergeRecords(records: Records, otherItems: Record<string, string> = {}): number | undefined {
  const current = getAllRecords();
  const merged = mergeRecordSets(current, records, Date.now());
  const changedNames = Object.keys({ ...current, ...merged }).filter(
    (name) => serializeSorted(current[name]) !== serializeSorted(merged[name]),
  );
  const items = Object.fromEntries(changedNames.map((name) => [KEY_PREFIX + name, JSON.stringify(merged[name])]));
  return withStorage((storage) => {
    writeAtomically(storage, { ...items, ...otherItems, [`${KEY_PREFIX}version`]: String(FORMAT_VERSION) });
    for (const name of changedNames) pendingWrites.delete(name);
    void requestPersistence();
    return changedNames.filter((name) => name in merged).length + Object.keys(otherItems).length;
  });
}

/** Removes each item whose value is undefined. Rolls back if a write fails. */
function writeAtomically(storage: Storage, items: Record<string, string | undefined>): void {
  const previousItems = Object.keys(items).map((key) => [key, storage.getItem(key)] as const);
  const replaceItems = (entries: (readonly [string, string | null | undefined])[]) => {
    for (const [key] of entries) storage.removeItem(key);
    for (const [key, value] of entries) if (typeof value === "string") storage.setItem(key, value);
  };
  try {
    replaceItems(Object.entries(items));
  } catch (error) {
    replaceItems(previousItems);
    throw error;
  }
}

export function eraseProgress(): void {
  withStorage((storage) => listRecordNames().forEach((name) => storage.removeItem(KEY_PREFIX + name)));
  pendingWrites.clear();
}

/** Calls `listener` with the name of a record that another tab changed, or "" if it cleared the storage. */
export function watchOtherTabs(signal: AbortSignal, listener: (name: string) => void): void {
  addEventListener(
    "storage",
    ({ key }) => (key === null || key.startsWith(KEY_PREFIX)) && listener(key?.slice(KEY_PREFIX.length) ?? ""),
    { signal },
  );
}

/** Creates a container that shows the current storage error, and is empty when there is none. */
export function createStorageNotice(signal: AbortSignal): HTMLElement {
  const container = createBox("ml-storage");
  const updateNotice = () => container.replaceChildren(currentError && createNotice(currentError));
  withStorage((storage) => storage.length);
  errorEvents.addEventListener("change", updateNotice, { signal });
  updateNotice();
  return container;
}
