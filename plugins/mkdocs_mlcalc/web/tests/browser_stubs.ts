// The globals that the progress store uses. Import this before the store, which reads `document` as it loads.
import { beforeEach } from "node:test";

/** A `Storage` whose items are its enumerable properties, limited to `quota` characters of values. */
class MemoryStorage {
  #quota = Infinity;

  setQuota(quota: number): void {
    this.#quota = quota;
  }

  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? Reflect.get(this, key) : null;
  }

  setItem(key: string, value: string): void {
    const size = Object.values({ ...this, [key]: value }).join("").length;
    if (size > this.#quota)
      throw new DOMException(`${size} exceeds the quota of ${this.#quota}.`, "QuotaExceededError");
    Reflect.set(this, key, value);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

export const storage = new MemoryStorage();

Object.defineProperty(globalThis, "localStorage", { value: storage });
Object.assign(globalThis, { document: { querySelector: () => null } });

beforeEach(() => {
  storage.setQuota(Infinity);
  for (const key of Object.keys(storage)) storage.removeItem(key);
});
