import { createElement } from "../dom.ts";
import { PythonClient } from "../python/client.ts";
import { Editor } from "./editor.ts";
import type { CodeConfig, RunReport } from "./messages.ts";
import { getFirstError, renderOutput, renderReport, summarizeReport } from "./report.ts";
import { codePython, describeRunError, runCode, SLOW_RUN_MESSAGE } from "./runner.ts";
import { isSolved, loadDiscarded, loadEdit, saveDiscarded, saveEdit, saveSolved } from "./saved_edits.ts";

const SAVE_ERROR_MESSAGE =
  "Your edits are not being saved: this browser’s storage is full or blocked. Copy your code to keep it.";

function createButton(text: string, onClick: () => void): HTMLButtonElement {
  const element = createElement("button", { type: "button" }, text);
  element.addEventListener("click", onClick);
  return element;
}

/** The editor, buttons and result of one block or exercise. */
export class Workbench {
  readonly #host: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #config: CodeConfig;
  readonly #editor: Editor;
  readonly #runButton = createButton("", () => void this.#runCode());
  readonly #stopButton = createButton("Stop", () => this.#runController?.abort());
  readonly #editButton = createButton("Edit", () => this.#startEditing());
  readonly #resetButton = createButton("Reset", () => this.#resetCode());
  readonly #restoreButton = createButton("Bring back my code", () => this.#restoreCode());
  readonly #status = createElement("p", { class: "ml-code-status", role: "status" });
  readonly #saveError = createElement("p", { class: "ml-code-status ml-failed", role: "alert" });
  readonly #result = createElement("div", { class: "ml-code-result" });
  readonly #solvedMark = createElement("span", { class: "ml-solved-mark" }, "✓ Solved");
  #isEditing = false;
  /** Defined while the code runs. */
  #runController?: AbortController;
  #runMessage = "";
  #discardedVersions: string[] = [];
  #hasUnsavedVersions = false;

  constructor(host: HTMLElement, signal: AbortSignal) {
    this.#host = host;
    this.#signal = signal;
    this.#config = JSON.parse(host.dataset.json!);
    const label = `Python code${this.#config.label ? ` of ${this.#config.label}` : ""}`;
    this.#editor = new Editor(label, { change: () => this.#saveCode(), run: () => void this.#runCode() });
  }

  mount(): void {
    const { slot, base, code, task } = this.#config;
    const saved = loadEdit(slot);
    this.#editor.code = saved?.base === base ? saved.code : code;
    this.#isEditing = Boolean(task || saved);
    this.#discardedVersions = loadDiscarded(slot);
    if (task && isSolved(slot)) this.#markSolved();
    if (saved && saved.base !== base) {
      this.#discardedVersions.unshift(saved.code);
      this.#hasUnsavedVersions = true;
      this.#status.textContent = "This exercise has changed since you worked on it, so it starts afresh.";
    } else if (saved) this.#status.textContent = "This is your own edit. Reset shows the original.";
    this.#runButton.className = "ml-code-run";
    const bar = createElement(
      "div",
      { class: "ml-code-bar" },
      this.#runButton,
      this.#stopButton,
      this.#editButton,
      this.#resetButton,
      this.#restoreButton,
    );
    const parts = [this.#editor.element, bar, this.#saveError, this.#status, this.#result];
    this.#listing.after(...parts);
    codePython.watchState(() => this.#updateControls(), this.#signal);
    this.#signal.addEventListener("abort", () => {
      this.#runController?.abort(); // an endless loop would block the worker for later pages
      for (const part of [...parts, this.#solvedMark]) part.remove();
    });
    this.#updateControls();
  }

  get #listing(): HTMLElement {
    return this.#host.querySelector(".highlight")!;
  }

  get #isEdited(): boolean {
    return this.#editor.code !== this.#config.code;
  }

  get #isRunning(): boolean {
    return Boolean(this.#runController);
  }

  get #restorableVersions(): string[] {
    return this.#discardedVersions.filter((code) => code !== this.#editor.code);
  }

  #updateControls(): void {
    const verb = this.#config.task ? "Check" : "Run";
    const label = PythonClient.isDownloaded ? verb : `${verb} (${codePython.downloadSize} download)`;
    if (this.#runButton.textContent !== label) this.#runButton.textContent = label;
    this.#runButton.ariaDisabled = String(this.#isRunning);
    if (!this.#isRunning && document.activeElement === this.#stopButton) this.#runButton.focus();
    this.#stopButton.hidden = !this.#isRunning;
    this.#editButton.hidden = this.#listing.hidden = this.#isEditing;
    this.#editor.element.hidden = !this.#isEditing;
    this.#resetButton.hidden = this.#config.task ? !this.#isEdited : !this.#isEditing;
    this.#restoreButton.hidden = !this.#restorableVersions.length;
    this.#host.classList.toggle("ml-edited", this.#isEdited);
    if (!this.#isRunning) return;
    this.#setStatus((codePython.state.phase === "loading" && codePython.statusMessage) || this.#runMessage);
  }

  #setStatus(text: string): void {
    if (this.#status.textContent !== text) this.#status.textContent = text;
  }

  #startEditing(): void {
    this.#isEditing = true;
    this.#updateControls();
    this.#editor.focus();
  }

  /** `discarded` is saved first, so that a full storage never loses both it and the saved edit. */
  #saveCode(discarded = this.#discardedVersions): void {
    const { slot, base } = this.#config;
    this.#hasUnsavedVersions ||= discarded !== this.#discardedVersions;
    this.#discardedVersions = discarded;
    if (this.#hasUnsavedVersions) this.#hasUnsavedVersions = !saveDiscarded(slot, base, discarded);
    const edit = this.#isEdited ? { base, code: this.#editor.code } : undefined;
    this.#showSaveResult(!this.#hasUnsavedVersions && saveEdit(slot, edit));
    this.#markResultStale();
    this.#updateControls();
  }

  #showSaveResult(isSaved: boolean): void {
    if (isSaved === this.#saveError.hasChildNodes()) this.#saveError.textContent = isSaved ? "" : SAVE_ERROR_MESSAGE;
  }

  #markResultStale(): void {
    this.#host.classList.remove("ml-solved");
    if (!this.#isRunning)
      this.#setStatus(this.#result.hasChildNodes() ? "The code has changed. The result below is from before." : "");
  }

  #resetCode(): void {
    const editedCode = this.#isEdited ? [this.#editor.code] : [];
    this.#runController?.abort();
    this.#editor.code = this.#config.code;
    this.#isEditing = Boolean(this.#config.task);
    this.#showResult([]);
    this.#saveCode([...new Set([...editedCode, ...this.#discardedVersions])]);
    this.#runButton.focus();
  }

  /** The replaced edit joins the discarded versions, so repeated presses cycle through them all. */
  #restoreCode(): void {
    const [restoredCode, ...others] = this.#restorableVersions;
    const editedCode = this.#isEdited ? [this.#editor.code] : [];
    this.#editor.code = restoredCode!;
    this.#saveCode([...others, ...editedCode]);
    this.#startEditing();
  }

  async #runCode(): Promise<void> {
    if (this.#runController) return;
    const { code } = this.#editor;
    const run = { output: "", line: 0, isSlow: false };
    this.#runController = new AbortController();
    this.#runMessage = "Running…";
    this.#host.classList.remove("ml-solved");
    this.#updateControls();
    const showProgress = (change: Partial<typeof run>): void => {
      const { output } = run;
      Object.assign(run, change);
      if (run.output !== output || (run.isSlow && !run.output)) this.#showOutput(run.output);
      if (run.isSlow) this.#runMessage = SLOW_RUN_MESSAGE;
      this.#updateControls();
    };
    try {
      const report = await runCode(code, this.#config, {
        signal: this.#runController.signal,
        onOutput: (output, line) => showProgress({ output, line: line || run.line }),
        onSlowRun: () => showProgress({ isSlow: true }),
      });
      this.#runController = undefined;
      this.#showReport(report, code);
      if (code !== this.#editor.code) this.#markResultStale();
    } catch (error) {
      this.#runController = undefined;
      const isCurrent = code === this.#editor.code;
      this.#showOutput(isCurrent ? run.output : "");
      this.#editor.highlightLine(isCurrent ? run.line : 0);
      this.#setStatus(describeRunError(error, isCurrent ? run.line : 0));
    }
    this.#updateControls();
  }

  #showOutput(text: string): void {
    this.#showResult(text ? [renderOutput(text)] : []);
    const output = this.#result.firstElementChild;
    output?.scrollTo(0, output.scrollHeight);
  }

  #showResult(parts: Node[]): void {
    this.#result.replaceChildren(...parts);
    this.#host.classList.toggle("ml-ran", parts.length > 0);
  }

  #showReport(report: RunReport, code: string): void {
    const { slot, base, task } = this.#config;
    const getFeedback = (name: string): Node[] => [
      ...this.#host.querySelector(`[data-words="${name}"]`)!.cloneNode(true).childNodes,
    ];
    this.#result.replaceChildren(...renderReport(report, task, getFeedback));
    this.#editor.highlightLine(getFirstError(report)?.line);
    this.#host.classList.add("ml-ran");
    this.#setStatus(summarizeReport(report));
    if (report.error || !report.checks?.every(({ passed }) => passed)) return;
    this.#host.classList.add("ml-solved");
    this.#markSolved();
    if (!saveSolved(slot, { base, code })) this.#showSaveResult(false);
  }

  #markSolved(): void {
    this.#host.closest(".ml-exercise")?.querySelector(".admonition-title")?.append(this.#solvedMark);
  }
}
