// Client of the Pyodide worker. Its instances belong to the document, so they survive instant navigation.
import { getAssetUrl } from "../assets.ts";
import { checkRelease, RELEASE_ID } from "../offline/release.ts";
import type { CallRequest, WorkerResponse } from "./messages.ts";
import { PYTHON_SIZE } from "./size.ts";

declare const PYTHON_WORKER: string;

/** "loading" covers the download and, once `proportion` is 1, the startup. */
export type PythonState = { phase: "off" | "ready" | "failed" } | { phase: "loading"; proportion: number };

/** Python failed to download or start, or it crashed. The next call starts a new worker. */
export class PythonRuntimeError extends Error {}
/** The call was aborted by `stop`. */
export class PythonAbortError extends Error {}
/** The function raised an exception. The message is its traceback. */
export class PythonCallError extends Error {}

/** Receives the output so far, and the line of the student's code that is running, or 0 if that is unknown. */
export type OutputListener = (text: string, line: number) => void;

interface PendingCall {
  call: CallRequest;
  onOutput?: OutputListener;
  resolve(json: string): void;
  reject(error: Error): void;
}

/** Each instance has its own worker. They load the same files, so Python is downloaded once. */
export class PythonClient {
  static isDownloaded = false;
  readonly downloadSize = PYTHON_SIZE;
  state: PythonState = { phase: "off" };
  #worker?: Worker;
  #callCount = 0;
  readonly #pendingCalls = new Map<number, PendingCall>();
  readonly #stateEvents = new EventTarget();

  /** Calls `target` ("package.module:function") with `args`, starting the worker if necessary. */
  call<Result>(target: string, ...args: unknown[]): Promise<Result> {
    return this.callWithOutput(target, args);
  }

  async callWithOutput<Result>(target: string, args: unknown[], onOutput?: OutputListener): Promise<Result> {
    const call = { id: ++this.#callCount, target, json: JSON.stringify(args), streamsOutput: Boolean(onOutput) };
    const result = new Promise<string>((resolve, reject) =>
      this.#pendingCalls.set(call.id, { call, onOutput, resolve, reject }),
    );
    if (this.state.phase === "ready") this.#worker!.postMessage(call);
    else this.start();
    return JSON.parse(await result);
  }

  start(): void {
    if (this.#worker) return;
    // The worker's `name` carries the release whose course code it must load.
    const worker = (this.#worker = new Worker(getAssetUrl(`python/${PYTHON_WORKER}`), {
      type: "module",
      name: RELEASE_ID,
    }));
    worker.addEventListener("message", ({ data }) => worker === this.#worker && this.#handleMessage(data));
    worker.addEventListener(
      "error",
      () =>
        worker === this.#worker &&
        this.#handleMessage({ kind: "failed", cause: "The worker script failed to load or threw an error." }),
    );
    this.#setState({ phase: "loading", proportion: 0 });
  }

  /** Terminates the worker, which also interrupts an infinite loop. */
  stop(): void {
    this.#terminateWorker("off", new PythonAbortError());
  }

  watchState(listener: (state: PythonState) => void, signal: AbortSignal): void {
    this.#stateEvents.addEventListener("change", () => listener(this.state), { signal });
  }

  /** The message to display while Python is loading or after it has failed. */
  get statusMessage(): string {
    const { state } = this;
    if (state.phase === "failed") return "Python could not be loaded. Check your connection.";
    if (state.phase !== "loading") return "";
    const isDownloading = state.proportion < 1 && !PythonClient.isDownloaded;
    return isDownloading ? `Downloading Python, ${this.downloadSize}…` : "Starting Python…";
  }

  #handleMessage(message: WorkerResponse): void {
    switch (message.kind) {
      case "progress":
        return this.#setState({ phase: "loading", proportion: message.proportion });
      case "failed":
        checkRelease();
        return this.#terminateWorker("failed", new PythonRuntimeError(message.cause));
      case "output":
        return this.#pendingCalls.get(message.id)?.onOutput?.(message.text, message.line);
      case "ready":
        PythonClient.isDownloaded = true;
        for (const { call } of this.#pendingCalls.values()) this.#worker!.postMessage(call);
        return this.#setState({ phase: "ready" });
      case "result":
        this.#pendingCalls.get(message.id)?.resolve(message.json);
        break;
      case "error":
        this.#pendingCalls.get(message.id)?.reject(new PythonCallError(message.cause));
    }
    this.#pendingCalls.delete(message.id);
  }

  #terminateWorker(phase: "off" | "failed", error: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pendingCalls.values()) reject(error);
    this.#pendingCalls.clear();
    this.#setState({ phase });
  }

  #setState(state: PythonState): void {
    this.state = state;
    this.#stateEvents.dispatchEvent(new Event("change"));
  }
}

/** For widgets. A student's code has another worker, so that an endless loop cannot block them. */
export const python = new PythonClient();
