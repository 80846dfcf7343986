// Records a practice screen when one of its links is followed, so that Back returns to it. The record is in
// sessionStorage, because the theme overwrites `history.state`, and because leaving may unload the page.
const FOLD_SELECTOR = "details.ml-fold";

interface SavedScreen {
  url: string;
  /** The distance from the top of the viewport to the element. */
  top: number;
  openFolds: boolean[];
  state: unknown;
}

export class ReturnPoint {
  readonly #storageKey: string;

  constructor(
    readonly host: HTMLElement,
    readonly signal: AbortSignal,
  ) {
    this.#storageKey = `mlcalc-return:${location.pathname}:${host.dataset.kind}/${host.dataset.name}`;
  }

  load(): SavedScreen | undefined {
    return this.#withStorage((storage) => JSON.parse(storage.getItem(this.#storageKey) ?? "null") ?? undefined);
  }

  /** Whether the current history entry is the one that was left. A new entry has no state. */
  get isCurrent(): boolean {
    return history.state !== null && this.load()?.url === location.href;
  }

  saveOnLinkClick(getState: () => unknown): void {
    const saveScreen = (event: MouseEvent) => {
      const link = (event.target as Element).closest("a");
      if (!link || event.ctrlKey || event.metaKey) return;
      // A link to the current URL would add no history entry, so the entry that is left loses its fragment.
      // The theme would still take the link for a duplicate, so the browser follows it instead.
      const isCurrentUrl = link.href === location.href;
      if (isCurrentUrl) event.stopPropagation();
      const url = isCurrentUrl ? location.pathname + location.search : location.href;
      history.replaceState({ x: scrollX, y: scrollY }, "", url); // the theme's format of state
      const saved: SavedScreen = {
        url: location.href,
        top: this.host.getBoundingClientRect().top,
        openFolds: this.#listFolds().map((fold) => fold.open),
        state: getState(),
      };
      this.#withStorage((storage) => storage.setItem(this.#storageKey, JSON.stringify(saved)));
    };
    this.host.addEventListener("click", saveScreen, { signal: this.signal });
  }

  /** Restores the folds and the scroll position of the mounted screen. */
  async restoreView(): Promise<void> {
    const { signal } = this;
    const saved = this.load();
    if (!saved) return;
    this.#listFolds().forEach((fold, index) => (fold.open = saved.openFolds[index] ?? false));
    await new Promise((resolve) => setTimeout(resolve)); // a fold renders its content in a task
    if (signal.aborted) return;
    scrollBy(0, this.host.getBoundingClientRect().top - saved.top);
    // Kept until the next gesture, because the theme may yet replace the page's content.
    const gestureTypes = ["pointerdown", "keydown", "wheel"];
    const removeRecord = () => {
      for (const type of gestureTypes) removeEventListener(type, removeRecord);
      this.#withStorage((storage) => storage.removeItem(this.#storageKey));
    };
    for (const type of gestureTypes) addEventListener(type, removeRecord, { passive: true, signal });
  }

  #listFolds(): HTMLDetailsElement[] {
    return [...this.host.querySelectorAll<HTMLDetailsElement>(FOLD_SELECTOR)];
  }

  #withStorage<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(sessionStorage);
    } catch {
      return undefined; // storage is blocked, which the screen already reports
    }
  }
}
