// The JSON that mlcalc.display.widgets writes.
export type RichText = string | (string | { tex: string } | { bold: string } | { code: string })[];
export type Range = [low: number, high: number];

export interface Axis {
  label: string;
  ends: Range;
  log: boolean;
  ticks: [position: number, text: string][] | null;
}

export interface Frame {
  x: Axis;
  y: Axis;
  title: string;
  height: number;
  half: boolean;
  equal: boolean;
  drag: string;
}

export interface MarkStyle {
  kind: "points" | "lines" | "segments" | "boxes" | "areas" | "cells" | "labels";
  colour?: string;
  opacity?: number;
  legend?: string;
  width?: number;
  dashed?: boolean;
  shape?: "circle" | "square" | "triangle" | "diamond" | "cross" | "star";
  size?: number;
  hollow?: boolean;
  head?: boolean;
  gap?: number;
  side?: "centre" | "above" | "below" | "left" | "right";
  bold?: boolean;
}

export interface Mark {
  look: MarkStyle;
  x: number[][];
  y: number[][];
  texts?: string[];
}

export interface Panel {
  kind: "panel";
  frame: Frame;
  alt: string;
  marks: Mark[];
}

export interface Column {
  heading: RichText;
  unit: string;
  figures: boolean;
  cells: (RichText | null)[];
  marked: number[];
  footer: RichText;
}

export type Block =
  | Panel
  | { kind: "table"; columns: Column[] }
  | { kind: "code"; code: string }
  | { kind: "text"; words: RichText }
  | { kind: "working"; steps: { say: RichText; tex: string }[] };

export interface Scene {
  task: { words: RichText; solved: boolean; part: [index: number, count: number] | null };
  stage: Block[];
  readouts: [label: RichText, value: string][];
  sentence: RichText;
  details: Block[];
  last: number | null;
  disabled: string[];
  /** Rows of the names of the controls that form a grid. */
  grid?: string[][];
  /** The parsed rows of each points control whose value is typed text. */
  typedPoints?: Record<string, number[][]>;
}

export type Value = number | string | boolean | null | number[][];
export type Values = Record<string, Value>;

interface BaseControl<Kind, Start> {
  kind: Kind;
  name: string;
  label: RichText;
  start: Start;
}

export type Slider = BaseControl<"slider", number> & { values: number[]; texts: string[] };
export type Choice = BaseControl<"choice", string | null> & { values: (string | null)[]; texts: RichText[] };
export type Toggle = BaseControl<"toggle", boolean> & { values: boolean[] };
export type Steps = BaseControl<"steps", number> & { pace: number | null; resets: string[] };
export type NumberInput = BaseControl<"number", string> & { whole: boolean; signed: boolean };
export type NumberListInput = BaseControl<"numbers", string> & { columns: number };
export type Points = BaseControl<"points", number[][]> & {
  limits: [Range, Range];
  snap: [number, number];
  classes: string[];
  fewest: number;
  most: number;
  typed: boolean;
};
export type Control = Slider | Choice | Toggle | Steps | NumberInput | NumberListInput | Points;

export interface Form {
  controls: Control[];
  presets: { label: RichText; values: Values }[];
  /** True if every state is precomputed, so Python is never needed. */
  complete: boolean;
}
