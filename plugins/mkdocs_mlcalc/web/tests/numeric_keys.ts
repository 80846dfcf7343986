import type { NumericKey, Variant } from "../src/practice/data.ts";

export const createUnits = (spellings: string, multiple = 1) => ({ spellings: spellings.split("|"), multiple });

export function createKey(overrides: Partial<NumericKey> = {}): NumericKey {
  const units = { spellings: [], multiple: 1 };
  return { value: 0, tolerance: 0, text: "", before: "", after: "", precision: "", digits: null, units, ...overrides };
}

export function createNumberVariant(value: number, tolerance = 0, overrides: Partial<NumericKey> = {}): Variant {
  return { id: "", prompt: "", solution: "", key: createKey({ value, tolerance, ...overrides }) };
}
