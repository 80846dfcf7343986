// Renders the parts of a scene as HTML, for both the build and the browser.
import type { Block, Column, Panel, RichText, Scene } from "../types.ts";
import { computePlotLayout, renderAxes } from "./axes.ts";
import { escapeHtml, renderRichText, renderTag, type Typeset } from "./html.ts";
import { renderLegendSymbol, renderMark } from "./marks.ts";

export function getBlockClass(block: Block): string {
  return block.kind === "panel" ? `ml-panel${block.frame.half ? " ml-half" : ""}` : "ml-block";
}

export function renderBlock(block: Block, typeset: Typeset): string {
  switch (block.kind) {
    case "panel":
      return renderPanel(block);
    case "table":
      return renderTag("ml-scroll", {}, renderTable(block.columns, typeset));
    case "code":
      return renderTag("div", { class: "ml-widget-code" }, escapeHtml(block.code));
    case "text":
      return renderTag("p", {}, renderRichText(block.words, typeset));
    case "working": {
      const items = block.steps.map(({ say, tex }) => {
        const maths =
          tex && renderTag("ml-scroll", { class: "ml-display" }, renderTag("ml-math", {}, typeset(tex, true)));
        return renderTag("li", {}, renderRichText(say, typeset), maths);
      });
      return renderTag("div", { class: "ml-working" }, renderTag("ol", {}, ...items));
    }
  }
}

function renderPanel({ frame, alt, marks }: Panel): string {
  const plot = computePlotLayout(frame);
  const stylesByLegend = new Map(
    marks.filter(({ look: style }) => style.legend).map(({ look: style }) => [style.legend!, style]),
  );
  const legend = [...stylesByLegend].map(([name, style]) =>
    renderTag("span", {}, renderLegendSymbol(style), escapeHtml(name)),
  );
  const svgAttributes = {
    class: "ml-scene",
    viewBox: `0 0 ${plot.width} ${plot.height}`,
    role: "img",
    "aria-label": alt,
  };
  const svg = renderTag("svg", svgAttributes, renderAxes(frame, plot), ...marks.map((mark) => renderMark(mark, plot)));
  return svg + (legend.length ? renderTag("div", { class: "ml-legend" }, ...legend) : "");
}

function renderTable(columns: Column[], typeset: Typeset): string {
  const renderCell = (text: RichText | null): string =>
    text === null ? renderTag("span", { class: "ml-gap" }, "missing") : renderRichText(text, typeset);
  const getCellAttributes = (column: Column) => ({ class: column.figures && "ml-figures" });
  const renderRow = (renderColumn: (column: Column) => string): string =>
    renderTag("tr", {}, ...columns.map(renderColumn));
  const head = renderRow((column) => {
    const unit = column.unit && renderTag("small", {}, escapeHtml(column.unit));
    return column.heading
      ? renderTag("th", { scope: "col", ...getCellAttributes(column) }, renderCell(column.heading), unit)
      : renderTag("td", {});
  });
  const body = columns[0]!.cells.map((_, i) =>
    renderRow((column) => {
      const html = renderCell(column.cells[i] as RichText | null);
      return renderTag("td", getCellAttributes(column), column.marked.includes(i) ? renderTag("mark", {}, html) : html);
    }),
  );
  const foot = columns.some(({ footer }) => footer)
    ? renderTag(
        "tfoot",
        {},
        renderRow((column) => renderTag("td", getCellAttributes(column), renderCell(column.footer))),
      )
    : "";
  return renderTag("table", { class: "ml-data" }, renderTag("thead", {}, head), renderTag("tbody", {}, ...body), foot);
}

export interface TaskStatus {
  isSolved: boolean;
  /** The number of the task's parts that are solved. */
  solvedCount: number;
}

export function renderTask({ words, part }: Scene["task"], status: TaskStatus, typeset: Typeset): string {
  const { isSolved, solvedCount } = status;
  const isComplete = part ? solvedCount >= part[1] : isSolved;
  const badge = isComplete ? "✓ Done" : part ? `${solvedCount} of ${part[1]}` : "Task";
  return (
    renderTag("b", { class: "ml-badge", "data-solved": isComplete }, badge) +
    " " +
    renderTag("span", {}, renderRichText(words, typeset))
  );
}

export function renderReadouts({ readouts }: Scene, typeset: Typeset): string {
  const pairs = readouts.map(([label, value]) =>
    renderTag(
      "div",
      {},
      renderTag("dt", {}, renderRichText(label, typeset)),
      " ",
      renderTag("dd", {}, escapeHtml(value)),
    ),
  );
  return pairs.join("");
}
