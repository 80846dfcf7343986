import { getAssetUrl } from "./assets.ts";

export type SourceLink = [name: string, module: string, line: number];
export type Operand = [value: string, label: string, equationHtml: string];
export type Explanation = [
  value: string,
  sentence: string,
  equationsHtml: string[],
  operands: Operand[],
  sourcesHtml: string[],
];
export type Provenance = [explanation: Explanation, expression: string, lines: number[], functions: SourceLink[]];

/** The file that engine/explanation/packing.py writes for a page. */
export interface Explanations {
  lines: string[];
  origins: Provenance[];
}

interface PageData {
  notes: string[];
  explanations: string;
}

const parseCache = new WeakMap<Element, PageData>();
const requestCache = new Map<string, Promise<Explanations>>();

/** Returns the build's data on this page's numbers and terms, parsed on first use. */
export function getPageData(): PageData {
  const element = document.querySelector<HTMLElement>("ml-page-data")!;
  if (!parseCache.has(element)) parseCache.set(element, JSON.parse(element.dataset.json!));
  return parseCache.get(element)!;
}

/** The name in `path` contains a hash of the content, so the file needs no check against the release. */
async function downloadExplanations(path: string): Promise<Explanations> {
  const response = await fetch(getAssetUrl(path));
  if (!response.ok) throw new Error(`GET ${path} returned HTTP ${response.status}.`);
  return new Response(response.body!.pipeThrough(new DecompressionStream("deflate"))).json();
}

export function loadExplanations(): Promise<Explanations> {
  const path = getPageData().explanations;
  if (!requestCache.has(path)) {
    const request = downloadExplanations(path);
    request.catch(() => requestCache.delete(path));
    requestCache.set(path, request);
  }
  return requestCache.get(path)!;
}
