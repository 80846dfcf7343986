import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import type { Axis, Frame, Range } from "../types.ts";
import { escapeHtml, renderTag, roundPixels } from "./html.ts";

type Scale = ScaleContinuousNumeric<number, number>;
type Ticks = [position: number, text: string][];

/** A panel's size, the pixel bounds of its axes, and their scales. */
export interface PlotLayout {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: Scale;
  y: Scale;
}

const WIDTH = 320;
const LINE_HEIGHT = 16;
const CHARACTER_WIDTH = 6.3;

const createScale = (axis: Axis): Scale => (axis.log ? scaleLog() : scaleLinear()).domain(axis.ends);
const isBlank = (axis: Axis): boolean => axis.ticks?.length === 0;
const getSpan = ([low, high]: Range): number => high - low;

function computeTicks(axis: Axis, count: number): Ticks {
  if (axis.ticks) return axis.ticks;
  const linear = scaleLinear().domain(axis.ends);
  if (axis.log) {
    const [low, high] = axis.ends.map(Math.log10) as Range;
    const powers = scaleLinear([low, high], [0, 1]).ticks(count).filter(Number.isInteger);
    if (powers.length > 1) return powers.map((power) => [10 ** power, formatPowerOfTen(power)]);
  }
  const maxMagnitude = Math.max(...axis.ends.map(Math.abs));
  const specifier = maxMagnitude >= 1e15 || maxMagnitude < 1e-3 ? "~e" : maxMagnitude >= 1e4 ? "~s" : undefined;
  const format = linear.tickFormat(count, specifier);
  return linear.ticks(count).map((position) => [position, position ? format(position) : "0"]);
}

function formatPowerOfTen(power: number): string {
  if (Math.abs(power) < 3) return String(Number(`1e${power}`));
  return `10${String(power).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻")}`;
}

const computeXTicks = (frame: Frame): Ticks => computeTicks(frame.x, frame.half ? 3 : 5);
const computeYTicks = (frame: Frame): Ticks => computeTicks(frame.y, Math.max(frame.height / 50, 3));

export function computePlotLayout(frame: Frame): PlotLayout {
  const [width, { height }] = [frame.half ? WIDTH / 2 : WIDTH, frame];
  const maxLabelLength = Math.max(0, ...computeYTicks(frame).map(([, text]) => text.length));
  let left = maxLabelLength ? maxLabelLength * CHARACTER_WIDTH + 9 : 6;
  let right = width - (isBlank(frame.x) ? 6 : 12);
  let top = 8 + LINE_HEIGHT * [frame.title, frame.y.label].filter(Boolean).length;
  let bottom = height - (isBlank(frame.x) ? 6 : LINE_HEIGHT + 2) - (frame.x.label ? LINE_HEIGHT : 0);
  if (frame.equal) {
    const pixelsPerUnit = Math.min((right - left) / getSpan(frame.x.ends), (bottom - top) / getSpan(frame.y.ends));
    const paddingX = (right - left - pixelsPerUnit * getSpan(frame.x.ends)) / 2;
    const paddingY = (bottom - top - pixelsPerUnit * getSpan(frame.y.ends)) / 2;
    [left, right, top, bottom] = [left + paddingX, right - paddingX, top + paddingY, bottom - paddingY];
  }
  const [x, y] = [createScale(frame.x).range([left, right]), createScale(frame.y).range([bottom, top])];
  return { width, height, left, right, top, bottom, x, y };
}

export function renderAxes(frame: Frame, plot: PlotLayout): string {
  const [left, right, top, bottom] = [plot.left, plot.right, plot.top, plot.bottom].map(roundPixels) as [
    ...Range,
    ...Range,
  ];
  const renderText = (text: string, x: number, y: number, anchor: string, className?: string): string =>
    text &&
    renderTag(
      "text",
      { x: roundPixels(x), y: roundPixels(y), "text-anchor": anchor, class: className },
      escapeHtml(text),
    );
  const xTicks = computeXTicks(frame).map(([position, text]) => [roundPixels(plot.x(position)), text] as const);
  const yTicks = computeYTicks(frame).map(([position, text]) => [roundPixels(plot.y(position)), text] as const);
  // Explicit ticks denote categories, which get no grid lines.
  const grid = [
    ...(frame.x.ticks ? [] : xTicks.map(([x]) => `M${x} ${top}V${bottom}`)),
    ...(frame.y.ticks ? [] : yTicks.map(([y]) => `M${left} ${y}H${right}`)),
  ];
  const isHidden = (axis: Axis): boolean => isBlank(axis) && !axis.label;
  const spines =
    (isHidden(frame.y) ? "" : `M${left} ${top}V${bottom}`) + (isHidden(frame.x) ? "" : `M${left} ${bottom}H${right}`);
  const maxLabelLength = Math.max(0, ...yTicks.map(([, text]) => text.length));
  const margin = Math.max(1, left - maxLabelLength * CHARACTER_WIDTH - 9);
  const titleY = top - 10 - (frame.y.label ? LINE_HEIGHT : 0);
  return [
    renderTag("path", { class: "ml-grid", d: grid.join("") }),
    renderTag("path", { class: "ml-spine", d: spines }),
    renderTag(
      "g",
      { class: "ml-ticks" },
      ...xTicks.map(([x, text]) => renderText(text, x, bottom + 14, "middle")),
      ...yTicks.map(([y, text]) => renderText(text, left - 5, y + 4, "end")),
    ),
    renderText(frame.title, maxLabelLength ? margin : left, titleY, "start", "ml-title"),
    renderText(frame.y.label, margin, top - 10, "start"),
    renderText(frame.x.label, (left + right) / 2, bottom + LINE_HEIGHT + (isBlank(frame.x) ? 1 : 14), "middle"),
  ].join("");
}
