export const MINUTE_MS = 60_000;

/** Calls `listener` when the minute changes. It polls the clock, because timers stop while a device sleeps. */
export function watchClock(signal: AbortSignal, listener: () => void): void {
  const getMinute = () => Math.floor(Date.now() / MINUTE_MS);
  let previousMinute = getMinute();
  const checkMinute = () => {
    if (document.hidden || getMinute() === previousMinute) return;
    previousMinute = getMinute();
    listener();
  };
  const intervalId = setInterval(checkMinute, 500);
  document.addEventListener("visibilitychange", checkMinute, { signal });
  signal.addEventListener("abort", () => clearInterval(intervalId));
}
