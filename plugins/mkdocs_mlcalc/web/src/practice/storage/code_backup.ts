// The code in a backup file: every slot of code/saved_edits.ts, which holds edits, solutions and discarded code.
import { DISCARDED_PREFIX, type Edit, getKeyPrefix, SOLVED_PREFIX } from "../../code/storage_keys.ts";
import { SITE_URL } from "../data.ts";

const KEY_PREFIX = getKeyPrefix(SITE_URL.pathname);

export type CodeSlots = Record<string, Edit>;

function isCodeSlot(value: unknown): value is Edit {
  const { base, code, older = [] } = (value ?? {}) as Record<string, unknown>;
  return Array.isArray(older) && [base, code, ...older].every((text) => typeof text === "string");
}

export function isCodeSlots(value: unknown): value is CodeSlots {
  return value?.constructor === Object && Object.values(value).every(isCodeSlot);
}

/** Omits a slot that is corrupt, and all of them if storage is blocked. */
export function loadCodeSlots(): CodeSlots {
  const parseSlot = (key: string) => {
    const slot = ignoreErrors(() => JSON.parse(localStorage.getItem(key)!));
    return isCodeSlot(slot) ? [[key.slice(KEY_PREFIX.length), slot] as const] : [];
  };
  const keys = ignoreErrors(() => Object.keys(localStorage)) ?? [];
  return Object.fromEntries(keys.filter((key) => key.startsWith(KEY_PREFIX)).flatMap(parseSlot));
}

function ignoreErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Returns the storage items that add `imported` to the saved code. Code has no timestamp, so where both sides have
 * an edit, the saved one stays in the editor and the imported one joins the discarded versions, which can be restored.
 */
export function mergeCodeSlots(imported: CodeSlots): { items: Record<string, string>; conflictCount: number } {
  const saved = loadCodeSlots();
  const merged = { ...imported, ...saved };
  const listVersions = (slot?: Edit) => (slot ? [slot.code, ...(slot.older ?? [])] : []);
  let conflictCount = 0;
  for (const [name, slot] of Object.entries(imported)) {
    if (name.startsWith(SOLVED_PREFIX)) continue;
    const isEdit = !name.startsWith(DISCARDED_PREFIX);
    if (isEdit && merged[name]!.code === slot.code) continue;
    const discardedName = isEdit ? DISCARDED_PREFIX + name : name;
    const versions = listVersions(merged[discardedName]);
    const missing = listVersions(slot).filter((code) => !versions.includes(code));
    if (!missing.length) continue;
    const [code, ...older] = isEdit ? [...missing, ...versions] : [...versions, ...missing];
    merged[discardedName] = { base: slot.base, code: code!, older };
    conflictCount += Number(isEdit);
  }
  const changed = Object.entries(merged).filter(([name, slot]) => slot !== saved[name]);
  const items = Object.fromEntries(changed.map(([name, slot]) => [KEY_PREFIX + name, JSON.stringify(slot)]));
  return { items, conflictCount };
}
