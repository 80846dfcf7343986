import { PageElement } from "../element.ts";
import { describeSectionCount, listFinishedIds } from "./progress.ts";
import { loadReadingProgress, watchReadingProgress } from "./storage.ts";

/** A chapter's line in the list of chapters: its reading time, and how many sections are finished. */
export class ChapterElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    const { page, ids }: { page: string; ids: string[] } = JSON.parse(this.dataset.json!);
    if (!ids.length) return;
    watchReadingProgress(signal, () => {
      const finishedCount = listFinishedIds(loadReadingProgress(), page, ids).length;
      this.querySelector("span")!.textContent = describeSectionCount(finishedCount, ids.length);
      this.classList.toggle("ml-finished", finishedCount === ids.length);
    });
  }
}
