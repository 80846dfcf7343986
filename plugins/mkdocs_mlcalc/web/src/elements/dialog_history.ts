/**
 * Gives `dialog` a history entry, so that Back closes it and stays on the page. `ml-popstate` comes from
 * POPSTATE_SCRIPT in course/page_html.py, and cancelling it hides the `popstate` event from Material.
 */
export function closeOnBack(dialog: HTMLDialogElement): void {
  const { pathname } = location;
  const { scrollRestoration } = history;
  let hasEntry = true;
  // The browser would restore the offset from before a rotation. Material reads the state as an offset.
  history.scrollRestoration = "manual";
  history.pushState({ x: scrollX, y: scrollY }, "");
  const handlePopState = (event: Event) => {
    hasEntry = false;
    history.scrollRestoration = scrollRestoration;
    if (location.pathname === pathname) event.preventDefault();
    dialog.close();
  };
  addEventListener("ml-popstate", handlePopState, { once: true });
  dialog.addEventListener("close", () => hasEntry && history.back());
}
