const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_RADIUS = 32; // CSS pixels

/** Ignores the second tap of a double tap if the first replaced its target in `host`: it would hit something unseen. */
export function ignoreDoubleTaps(host: HTMLElement, signal: AbortSignal): void {
  let firstTap: { event: MouseEvent; target: Node } | undefined;
  const filterEvent = (event: MouseEvent) => {
    if (!event.detail) return; // from the keyboard or a script
    const isSecondTap =
      firstTap &&
      !firstTap.target.isConnected &&
      event.timeStamp - firstTap.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - firstTap.event.clientX, event.clientY - firstTap.event.clientY) < DOUBLE_TAP_RADIUS;
    if (isSecondTap) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const target = event.target as Node;
      firstTap = host.contains(target) ? { event, target } : undefined;
    }
  };
  // On the window, because the new screen may be shorter than the old one. `mousedown` would move the focus.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, filterEvent, { capture: true, signal });
}
