// Modules under view/ return strings and use no DOM, so that they also run in QuickJS during the build.
import type { RichText } from "../types.ts";

export type Typeset = (tex: string, display: boolean) => string;
type Attributes = Record<string, string | number | boolean | undefined>;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `children` are HTML. An attribute whose value is false or undefined is omitted. */
export function renderTag(name: string, attributes: Attributes, ...children: string[]): string {
  let startTag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === true) startTag += ` ${key}`;
    else if (value !== false && value !== undefined) startTag += ` ${key}="${escapeHtml(String(value))}"`;
  }
  return name === "input" ? `<${startTag}>` : `<${startTag}>${children.join("")}</${name}>`;
}

export function renderRichText(richText: RichText, typeset: Typeset): string {
  if (typeof richText === "string") return escapeHtml(richText);
  const spans = richText.map((span) => {
    if (typeof span === "string") return escapeHtml(span);
    if ("tex" in span) return typeset(span.tex, false);
    return "bold" in span
      ? renderTag("strong", {}, escapeHtml(span.bold))
      : renderTag("code", {}, escapeHtml(span.code));
  });
  return spans.join("");
}

/** Strips the markup from `richText`, for use in an `aria-label`. */
export function toPlainText(richText: RichText): string {
  if (typeof richText === "string") return richText;
  return richText
    .map((span) => (typeof span === "string" ? span : Object.values(span)[0]!.replace(/[\\{}]/g, "")))
    .join("");
}

export const roundPixels = (value: number): number => Math.round(value * 10) / 10;
