import { symbol, symbolCircle, symbolCross, symbolDiamond2, symbolSquare, symbolStar, symbolTriangle } from "d3-shape";
import type { Mark, MarkStyle } from "../types.ts";
import type { PlotLayout } from "./axes.ts";
import { escapeHtml, renderTag, roundPixels } from "./html.ts";

export type Point = [x: number, y: number];
/** A mark's points in pixels. A line is one series; a segment or a box takes a point from each of two. */
type PointSeries = Point[][];

const SYMBOLS = {
  circle: symbolCircle,
  square: symbolSquare,
  triangle: symbolTriangle,
  diamond: symbolDiamond2,
  cross: symbolCross,
  star: symbolStar,
};
const SIDES = { centre: [0, 0], above: [0, -1], below: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const MAX_COORDINATE = 1e5; // browsers render paths with much larger coordinates incorrectly
const MAX_SHADE = 15;

const getColour = (style: MarkStyle): string => `var(--ml-${style.colour ?? "blue"})`;
const toPathData = (points: Point[]): string =>
  points.map(([x, y], i) => `${i ? "L" : "M"}${roundPixels(x)} ${roundPixels(y)}`).join("");
const zipEndpoints = ([from = [], to = []]: PointSeries): [Point, Point][] => from.map((point, i) => [point, to[i]!]);

function getStrokeAttributes(style: MarkStyle, defaultWidth: number) {
  const width = style.width ?? defaultWidth;
  const dashes = style.dashed ? `${width * 1.5 + 2} ${width * 1.5 + 2}` : undefined;
  return { stroke: getColour(style), "stroke-width": width, "stroke-dasharray": dashes };
}

const renderStrokedPath = (d: string, style: MarkStyle): string =>
  renderTag("path", { d, fill: "none", ...getStrokeAttributes(style, 2), opacity: style.opacity });

function renderFilledPath(d: string, style: MarkStyle): string {
  const fill = { fill: getColour(style), "fill-opacity": style.opacity ?? 0.16 };
  return renderTag("path", {
    d,
    ...fill,
    "fill-rule": style.kind === "areas" && "evenodd",
    ...(style.width ? getStrokeAttributes(style, 0) : {}),
  });
}

function renderPoints([points = []]: PointSeries, style: MarkStyle): string {
  const d = symbol(SYMBOLS[style.shape!], Math.PI * style.size! ** 2).digits(1)()!;
  const paint = style.hollow
    ? { fill: "none", ...getStrokeAttributes(style, 1.6) }
    : { fill: getColour(style), stroke: "var(--ml-paper)", "stroke-width": 0.8 };
  const elements = points.map(([x, y]) =>
    renderTag("path", { d, transform: `translate(${roundPixels(x)} ${roundPixels(y)})` }),
  );
  return renderTag("g", { ...paint, opacity: style.opacity }, ...elements);
}

function renderSegments(series: PointSeries, style: MarkStyle): string {
  if (!style.head) return renderStrokedPath(zipEndpoints(series).map(toPathData).join(""), style);
  let [shafts, heads] = ["", ""];
  for (const [[x0, y0], [x1, y1]] of zipEndpoints(series)) {
    const [length, gap] = [Math.hypot(x1 - x0, y1 - y0), style.gap ?? 0];
    if (length < 2 * gap + 1) continue;
    const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
    const getPoint = (distance: number, normalOffset = 0): Point => [
      x0 + dx * distance - dy * normalOffset,
      y0 + dy * distance + dx * normalOffset,
    ];
    const [tip, head] = [length - gap, Math.min(5 + 1.8 * (style.width ?? 2), length - 2 * gap)];
    shafts += toPathData([getPoint(gap), getPoint(tip - head)]);
    heads += `${toPathData([getPoint(tip), getPoint(tip - head, head / 2), getPoint(tip - head, -head / 2)])}Z`;
  }
  return (
    renderStrokedPath(shafts, style) + renderTag("path", { d: heads, fill: getColour(style), opacity: style.opacity })
  );
}

function renderBoxes(series: PointSeries, style: MarkStyle): string {
  const outlines = zipEndpoints(series).map(
    ([[x0, y0], [x1, y1]]) => `${toPathData([[x0, y0]])}H${roundPixels(x1)}V${roundPixels(y1)}H${roundPixels(x0)}Z`,
  );
  return renderFilledPath(outlines.join(""), style);
}

function renderCells([corners]: PointSeries, style: MarkStyle, rows: string[]): string {
  const [[left, bottom], [right, top]] = corners as [Point, Point];
  const pathsByShade = new Map<string, string>();
  rows.forEach((row, i) => {
    for (const { 0: repeated, 1: shade, index } of row.matchAll(/([^0])\1*/g)) {
      pathsByShade.set(
        shade!,
        `${pathsByShade.get(shade!) ?? ""}M${index} ${i}h${repeated.length}v1h-${repeated.length}z`,
      );
    }
  });
  const paths = [...pathsByShade].map(([shade, d]) =>
    renderTag("path", { d, opacity: (parseInt(shade, 16) / MAX_SHADE).toFixed(2) }),
  );
  const transform = `translate(${left} ${top}) scale(${(right - left) / rows[0]!.length} ${(bottom - top) / rows.length})`;
  return renderTag(
    "g",
    { transform, fill: getColour(style), opacity: style.opacity, "shape-rendering": "crispEdges" },
    ...paths,
  );
}

function renderLabels([points = []]: PointSeries, style: MarkStyle, texts: string[]): string {
  const [[dx, dy], size] = [SIDES[style.side!], style.size!];
  const elements = points.flatMap(([x, y], i) => {
    const lines = texts[i]!.split("\n");
    const centreY = y + dy * (6 + lines.length * size * 0.6) + size * 0.35;
    return lines.map((line, k) =>
      renderTag(
        "text",
        { x: roundPixels(x + dx * 8), y: roundPixels(centreY + (k - (lines.length - 1) / 2) * size * 1.2) },
        escapeHtml(line),
      ),
    );
  });
  const fontAttributes = {
    "font-size": size,
    "font-weight": style.bold && 700,
    "text-anchor": ["end", "middle", "start"][dx + 1],
  };
  // Offset labels get a halo for contrast with lines; centred labels already have a filled background.
  return renderTag(
    "g",
    { class: style.side !== "centre" && "ml-halo", fill: getColour(style), opacity: style.opacity, ...fontAttributes },
    ...elements,
  );
}

const MARK_RENDERERS: Record<MarkStyle["kind"], (series: PointSeries, style: MarkStyle, texts: string[]) => string> = {
  points: renderPoints,
  segments: renderSegments,
  boxes: renderBoxes,
  cells: renderCells,
  labels: renderLabels,
  lines: (series, style) => renderStrokedPath(series.map(toPathData).join(""), style),
  areas: (series, style) =>
    renderFilledPath(
      series
        .map((points) => points.length && `${toPathData(points)}Z`)
        .filter(Boolean)
        .join(""),
      style,
    ),
};

export function renderMark({ look: style, x, y, texts = [] }: Mark, plot: PlotLayout): string {
  const series = x.map((points, k) =>
    points.map((position, i) => clampPoint([plot.x(position), plot.y(y[k]![i]!)], style)),
  );
  const { left, right, top, bottom } = plot;
  if (style.kind === "points" || style.kind === "labels") {
    const isVisible = series[0]!.map(([px, py]) => px > left - 1 && px < right + 1 && py > top - 1 && py < bottom + 1);
    const filterVisible = <Item>(items: Item[]): Item[] => items.filter((_, i) => isVisible[i]);
    return MARK_RENDERERS[style.kind]([filterVisible(series[0]!)], style, filterVisible(texts));
  }
  // A nested svg clips its overflow and, unlike a clip path, needs no unique id.
  const box = {
    x: roundPixels(left - 1),
    y: roundPixels(top - 1),
    width: roundPixels(right - left + 2),
    height: roundPixels(bottom - top + 2),
  };
  return renderTag(
    "svg",
    { ...box, viewBox: Object.values(box).join(" ") },
    MARK_RENDERERS[style.kind](series, style, texts),
  );
}

/** Scales a distant point towards the origin, so that a line to it keeps its slope. */
function clampPoint([x, y]: Point, style: MarkStyle): Point {
  const excess = Math.max(1, Math.hypot(x, y) / MAX_COORDINATE);
  const clamp = (position: number): number => Math.max(-MAX_COORDINATE, Math.min(position, MAX_COORDINATE));
  return style.kind === "boxes" ? [clamp(x), clamp(y)] : [x / excess, y / excess];
}

/** Renders the legend symbol of a mark with `style`. */
export function renderLegendSymbol(style: MarkStyle): string {
  const renderers: Partial<Record<MarkStyle["kind"], () => string>> = {
    points: () => renderPoints([[[10, 7]]], { ...style, size: Math.min(style.size!, 5) }),
    lines: () => renderSegments([[[1, 7]], [[19, 7]]], style),
    segments: () => renderSegments([[[1, 7]], [[19, 7]]], { ...style, gap: 0 }),
  };
  const renderSwatch = (): string =>
    renderBoxes([[[3, 1]], [[17, 13]]], style.kind === "cells" ? { opacity: 1, ...style } : style);
  return renderTag("svg", { viewBox: "0 0 20 14", "aria-hidden": "true" }, (renderers[style.kind] ?? renderSwatch)());
}
