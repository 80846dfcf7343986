// Runs in QuickJS during the build. The global `typeset` returns HTML or, for invalid TeX, the error message.
import katex from "katex";

function typesetMaths(tex: string, displayMode: boolean, output?: "mathml"): string {
  try {
    // Without trust, KaTeX prints a command such as \href in red and reports nothing.
    const trust = ({ command }: { command: string }): boolean => {
      throw new Error(`${command} is not allowed`);
    };
    return katex.renderToString(tex, { displayMode, output: output ?? "htmlAndMathml", strict: "ignore", trust });
  } catch (error) {
    return String((error as Error).message).replace("KaTeX parse error: ", "");
  }
}

Object.assign(globalThis, { typeset: typesetMaths, console: { warn() {}, error() {}, log() {} } });
