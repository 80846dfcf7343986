import { createElement } from "../dom.ts";

const INDENT = "    ";
let editorCount = 0;

/** A textarea over a hidden mirror of its lines, which provides its height and line numbers. */
export class Editor {
  readonly element: HTMLElement;
  readonly #textarea: HTMLTextAreaElement;
  readonly #lines = createElement("div", { class: "ml-editor-lines", "aria-hidden": "true" });
  // Tab is captured only after the user interacts with the editor, so keyboard navigation passes through.
  #capturesTab = false;

  constructor(label: string, callbacks: { change(): void; run(): void }) {
    const shortcutHint = createElement(
      "p",
      { id: `ml-editor-keys-${++editorCount}` },
      "Tab indents. Esc, then Tab, leaves. Ctrl+Enter runs.",
    );
    const textarea = (this.#textarea = createElement("textarea", {
      "aria-label": label,
      "aria-describedby": shortcutHint.id,
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
    }));
    const tools = createElement(
      "div",
      { class: "ml-editor-tools" },
      this.#createIndentButton("Outdent", "⇤", -1),
      this.#createIndentButton("Indent", "⇥", 1),
      shortcutHint,
    );
    this.element = createElement(
      "div",
      { class: "ml-editor" },
      createElement("div", { class: "ml-editor-text" }, this.#lines, textarea),
      tools,
    );
    textarea.addEventListener("input", () => {
      this.#capturesTab = true;
      this.#updateMirror();
      callbacks.change();
    });
    textarea.addEventListener("pointerdown", () => (this.#capturesTab = true));
    textarea.addEventListener("blur", () => (this.#capturesTab = false));
    textarea.addEventListener("keydown", (event) => this.#handleKeydown(event, callbacks.run));
    // Virtual keyboards report no `key` on keydown, but they do report `inputType`.
    textarea.addEventListener("beforeinput", (event) => this.#applyAutoIndent(event));
  }

  get code(): string {
    return this.#textarea.value;
  }

  set code(code: string) {
    this.#textarea.value = code;
    this.#updateMirror();
  }

  focus(): void {
    this.#textarea.focus();
  }

  highlightLine(line?: number | null): void {
    [...this.#lines.children].forEach((row, index) => row.classList.toggle("ml-failed", index + 1 === line));
  }

  #updateMirror(): void {
    const rows = document.createDocumentFragment();
    for (const line of this.code.split("\n")) rows.append(createElement("div", {}, line || " "));
    this.#lines.replaceChildren(rows);
  }

  #handleKeydown(event: KeyboardEvent, run: () => void): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      run();
    } else if (event.key === "Tab" && this.#capturesTab) {
      event.preventDefault();
      this.#indentSelection(event.shiftKey ? -1 : 1);
    } else if (event.key === "Escape") this.#capturesTab = false;
    else if (event.key.startsWith("Arrow")) this.#capturesTab = true;
  }

  #applyAutoIndent(event: InputEvent): void {
    const { selectionStart: start, selectionEnd: end } = this.#textarea;
    const linePrefix = this.code.slice(this.#findLineStart(start), start);
    if (!event.cancelable) return;
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      const opensBlock = /^[^#]*:\s*(#.*)?$/.test(linePrefix);
      this.#replaceRange(start, end, `\n${/^ */.exec(linePrefix)![0]}${opensBlock ? INDENT : ""}`);
    } else if (event.inputType === "deleteContentBackward" && start === end && /^ +$/.test(linePrefix)) {
      event.preventDefault();
      this.#replaceRange(start - (linePrefix.length % INDENT.length || INDENT.length), end, "");
    }
  }

  /** Indents (`direction` 1) or outdents (-1) every line of the selection by one level. */
  #indentSelection(direction: number): void {
    const { selectionStart: start, selectionEnd: end } = this.#textarea;
    const from = this.#findLineStart(start);
    const to = `${this.code}\n`.indexOf("\n", end > start ? end - 1 : end);
    const original = this.code.slice(from, to);
    const indented = direction > 0 ? original.replace(/^/gm, INDENT) : original.replace(/^( {1,4}|\t)/gm, "");
    if (indented === original) return;
    this.#replaceRange(from, to, indented);
    const caret = Math.max(from, end + indented.length - original.length);
    this.#textarea.setSelectionRange(end > start ? from : caret, caret);
  }

  #createIndentButton(label: string, icon: string, direction: number): HTMLElement {
    const button = createElement("button", { type: "button", "aria-label": label, title: label }, icon);
    button.addEventListener("mousedown", (event) => event.preventDefault()); // keeps a virtual keyboard open
    button.addEventListener("click", () => this.#indentSelection(direction));
    return button;
  }

  #findLineStart(position: number): number {
    return this.code.slice(0, position).lastIndexOf("\n") + 1;
  }

  #replaceRange(from: number, to: number, text: string): void {
    this.focus();
    this.#textarea.setSelectionRange(from, to);
    // Deprecated, but the only way to edit a textarea that preserves its undo history.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
