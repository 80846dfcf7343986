import { PageElement } from "../element.ts";
import { SITE_URL } from "../offline/release.ts";
import { requestResume } from "./resume.ts";
import { loadReadingProgress, watchReadingProgress } from "./storage.ts";

type Pages = Record<string, { title: string; sections: Record<string, [number: string, title: string]> }>;

/** The home page's link to the latest reading position. The build's "Start reading" has the same size. */
export class ContinueElement extends PageElement {
  protected mount(signal: AbortSignal): void {
    const pages: Pages = JSON.parse(this.dataset.json!);
    const link = this.querySelector("a")!;
    let resumedPage: string | undefined;
    link.addEventListener("click", () => resumedPage === undefined || requestResume(resumedPage), { signal });
    watchReadingProgress(signal, () => {
      const positions = Object.entries(loadReadingProgress().positions).filter(([page]) => Object.hasOwn(pages, page));
      const [latest] = positions.toSorted(([, a], [, b]) => b.at - a.at);
      if (!latest) return;
      const [page, { section }] = latest;
      const { title: pageTitle, sections } = pages[page]!;
      // The section may have been removed since the position was saved.
      const [number, title] = Object.hasOwn(sections, section) ? sections[section]! : [];
      resumedPage = page;
      link.href = `${SITE_URL}${page}${title ? `#${section}` : ""}`;
      link.querySelector("b")!.textContent = title ? `Continue at ${number || title}` : "Continue reading";
      link.querySelector("span")!.textContent = number ? title! : pageTitle;
    });
  }
}
