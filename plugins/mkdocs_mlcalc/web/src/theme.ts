/** Adds an accessible name to the Material elements that lack one. */
export function labelThemeParts(): void {
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  document.querySelector(".md-progress")?.setAttribute("aria-label", "Loading");
}

/** The height of Material's sticky header, which covers the top of the viewport. */
export function getHeaderHeight(): number {
  return document.querySelector(".md-header")?.clientHeight ?? 0;
}
