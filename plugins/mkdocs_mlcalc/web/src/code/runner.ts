// Runs a student's code, one run at a time, in a worker that widgets do not use.
import { getAssetUrl } from "../assets.ts";
import { fetchOrThrow } from "../offline/manifest.ts";
import { checkRelease } from "../offline/release.ts";
import { type OutputListener, PythonAbortError, PythonClient } from "../python/client.ts";
import type { CodeConfig, RunReport } from "./messages.ts";

const SLOW_RUN_SECONDS = 3;
const LOOP_ADVICE = "Check that the condition of each while loop can become false.";
export const SLOW_RUN_MESSAGE = `Still running after ${SLOW_RUN_SECONDS} seconds. This may be an endless loop: press Stop to end it. ${LOOP_ADVICE}`;

interface RunOptions {
  signal: AbortSignal;
  onOutput: OutputListener;
  onSlowRun(): void;
}

/** Its message is shown to the student. */
class DownloadError extends Error {}

export const codePython = new PythonClient();
const resources = new Map<string, unknown>();
let queueTail: Promise<unknown> = Promise.resolve();
let waitingRunCount = 0;
let isActiveRunSlow = false;

/** A run that is slow is stopped as soon as another is waiting. */
export async function runCode(code: string, config: CodeConfig, options: RunOptions): Promise<RunReport> {
  const { signal } = options;
  if (isActiveRunSlow) codePython.stop();
  waitingRunCount++;
  const report = queueTail.then(() => {
    waitingRunCount--;
    signal.throwIfAborted();
    return executeRun(code, config, options);
  });
  queueTail = report.catch(() => undefined);
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(new PythonAbortError()));
    report.then(resolve, reject);
  });
}

/** `line` is the last line that was seen running, or 0. */
export function describeRunError(error: unknown, line: number): string {
  if (error instanceof PythonAbortError) return line ? `Stopped at line ${line}. ${LOOP_ADVICE}` : "Stopped.";
  if (error instanceof DownloadError) return `${error.message} Then press the button again.`;
  return "The code crashed Python, perhaps by using too much memory. Change it and try again.";
}

async function executeRun(code: string, config: CodeConfig, options: RunOptions): Promise<RunReport> {
  const { signal, onOutput, onSlowRun } = options;
  const cleanup = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const handleSlowRun = (): void => {
    isActiveRunSlow = true;
    onSlowRun();
    if (waitingRunCount) codePython.stop();
  };
  const startTimerIfReady = (): void => {
    if (codePython.state.phase === "ready") timer ??= setTimeout(handleSlowRun, SLOW_RUN_SECONDS * 1000);
  };
  signal.addEventListener("abort", () => codePython.stop(), { signal: cleanup.signal });
  try {
    codePython.start();
    const setup = await loadSetup(config, signal);
    signal.throwIfAborted();
    codePython.watchState(startTimerIfReady, cleanup.signal);
    startTimerIfReady();
    const target = `mkdocs_mlcalc.browser_runtime.${config.task ? "check_code:check_code" : "run_code:run_code"}`;
    return await codePython.callWithOutput<RunReport>(target, [code, setup], onOutput).catch((error) => {
      if (error instanceof PythonAbortError) throw error;
      if (timer === undefined) throw new DownloadError(codePython.statusMessage);
      codePython.stop(); // The interpreter crashed, so the next run starts a new worker.
      throw error;
    });
  } finally {
    clearTimeout(timer);
    cleanup.abort();
    isActiveRunSlow = false;
  }
}

/** Returns the task or the setup steps, with each path replaced by the content of its asset. */
async function loadSetup({ task, earlier = [] }: CodeConfig, signal: AbortSignal): Promise<unknown> {
  const loadResource = async (value: unknown): Promise<unknown> => {
    if (typeof value !== "string") return value;
    if (!resources.has(value))
      resources.set(value, await (await fetchOrThrow(new URL(getAssetUrl(value)), { signal })).json());
    return resources.get(value);
  };
  try {
    if (task) return { ...task, generated: await loadResource(task.generated) };
    return await Promise.all(earlier.map(loadResource));
  } catch {
    if (!signal.aborted) checkRelease();
    throw new DownloadError("The data could not be loaded. Check your connection.");
  }
}
