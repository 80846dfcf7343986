// The Pyodide worker: downloads and starts Python, then handles calls sequentially.
import { loadPyodide, type Lockfile, type PyodideAPI } from "pyodide";
import precompile from "../../python/precompile.py";
import { fetchOrThrow, fetchVerifiedFile } from "../offline/manifest.ts";
import { getOrCompileBytecode } from "./bytecode.ts";
import type { CallRequest, WorkerResponse } from "./messages.ts";

declare const RUNTIME: { directory: string; streamedBytes: number; info: Lockfile["info"] };

const sendResponse = (message: WorkerResponse): void => postMessage(message);
const resolveUrl = (path: string): string => new URL(path, import.meta.url).href;
const SITE_URL = new URL(resolveUrl("../../../"));
const fetchRuntimeFile = (name: string) => fetchOrThrow(new URL(resolveUrl(`${RUNTIME.directory}/${name}`)));
const SIGALRM = 14;
const ALARM_INTERVAL_MS = 250;
let receivedBytes = 0;
let currentCallId = 0;
let isOutputStreamed = false;

function trackProgress({ body }: Response): ReadableStream<Uint8Array<ArrayBuffer>> {
  const progressStream = new TransformStream({
    transform(chunk, stream) {
      receivedBytes += chunk.length;
      sendResponse({ kind: "progress", proportion: receivedBytes / RUNTIME.streamedBytes });
      stream.enqueue(chunk);
    },
  });
  return body!.pipeThrough(progressStream);
}

async function downloadArchive(name: string): Promise<ArrayBuffer> {
  const compressed = trackProgress(await fetchRuntimeFile(`${name}.bin`));
  return new Response(compressed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Returns the original response, because the browser keys its compiled-code cache on it. */
async function downloadWasm(): Promise<Response> {
  const response = await fetchRuntimeFile("python.wasm");
  await trackProgress(response.clone()).pipeTo(new WritableStream());
  return response;
}

async function startPython(): Promise<PyodideAPI> {
  const [script, wasm, stdlib, numpy, course] = await Promise.all([
    downloadArchive("script"),
    downloadWasm(),
    downloadArchive("stdlib"),
    downloadArchive("numpy"),
    fetchVerifiedFile(SITE_URL, self.name, "assets/mlcalc/python/course.zip").then((file) => file.arrayBuffer()),
  ]);
  // Pyodide always fetches these two files itself, so `fetch` is replaced to return the downloaded ones.
  const prefetched = new Map([
    [resolveUrl("pyodide.asm.wasm"), wasm],
    [resolveUrl("python_stdlib.zip"), new Response(stdlib)],
  ]);
  globalThis.fetch = async (url) => prefetched.get(String(url)) ?? Response.error();
  const module = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const pyodide = await loadPyodide({
    indexURL: resolveUrl("."),
    createPyodideModule: module.default,
    lockFileContents: { info: RUNTIME.info, packages: {} },
    stderr: console.warn,
  });
  prefetched.clear();
  pyodide.unpackArchive(numpy, "zip", { extractDir: "/libraries" });
  const bytecode = await getOrCompileBytecode(course, RUNTIME.directory, () => {
    pyodide.FS.writeFile("/sources.zip", new Uint8Array(course));
    pyodide.runPython(`${precompile}\nprecompile("/sources.zip", "/course.zip")`);
    return pyodide.FS.readFile("/course.zip") as Uint8Array<ArrayBuffer>;
  });
  pyodide.FS.writeFile("/course.zip", bytecode);
  return pyodide;
}

/** Python polls its interrupt buffer as it runs, so a getter can raise a periodic signal without a second thread. */
function enableOutputStreaming(pyodide: PyodideAPI): void {
  let nextAlarmTime = 0;
  const alarmBuffer = {
    get 0(): number {
      const now = Date.now();
      if (now < nextAlarmTime) return 0;
      nextAlarmTime = now + ALARM_INTERVAL_MS;
      return SIGALRM;
    },
    set 0(_: number) {},
  };
  // WebKit can terminate a looping worker only while it calls into JavaScript, as this polling does.
  pyodide.setInterruptBuffer(alarmBuffer as unknown as Int32Array);
  pyodide
    .pyimport("mkdocs_mlcalc.browser_runtime.progress")
    .add_progress_listener((text: string, line: number) =>
      sendResponse({ kind: "output", id: currentCallId, text, line }),
    );
  isOutputStreamed = true;
}

try {
  const pyodide = await startPython();
  const dispatchCall: (target: string, json: string) => string = pyodide.runPython(`
    import sys
    sys.path += ["/libraries", "/course.zip"]
    import mlcalc
    from mkdocs_mlcalc.browser_runtime.calls import call_target
    call_target
  `);
  addEventListener("message", ({ data: { id, target, json, streamsOutput } }: MessageEvent<CallRequest>) => {
    try {
      currentCallId = id;
      if (streamsOutput && !isOutputStreamed) enableOutputStreaming(pyodide);
      sendResponse({ kind: "result", id, json: dispatchCall(target, json) });
    } catch (error) {
      // Any error other than a Python exception, such as a stack overflow, leaves the interpreter unusable.
      const isRecoverable = (error as Error).name === "PythonError";
      sendResponse(
        isRecoverable
          ? { kind: "error", id, cause: (error as Error).message }
          : { kind: "failed", cause: String(error) },
      );
    }
  });
  sendResponse({ kind: "ready" });
} catch (error) {
  sendResponse({ kind: "failed", cause: String(error) });
}
