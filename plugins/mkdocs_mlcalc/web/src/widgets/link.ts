// Encodes a widget's state in a URL: ?<id>={values that differ from the initial ones}#<id>
import type { Control, Form, Value, Values } from "./types.ts";

export function createStateUrl(id: string, form: Form, values: Values): string {
  const changed = form.controls.filter(({ name, start }) => JSON.stringify(values[name]) !== JSON.stringify(start));
  const url = new URL(location.href);
  url.searchParams.set(id, JSON.stringify(Object.fromEntries(changed.map(({ name }) => [name, values[name]]))));
  url.hash = id;
  return url.href;
}

/** A URL may be outdated or malformed, so values that are invalid for their control are ignored. */
export function readValuesFromUrl(id: string, form: Form): Values {
  try {
    const parsed = JSON.parse(new URLSearchParams(location.search).get(id) ?? "{}");
    const validControls = form.controls.filter((control) => isValidValue(control, parsed[control.name]));
    return Object.fromEntries(validControls.map(({ name }) => [name, parsed[name]]));
  } catch {
    return {};
  }
}

function isValidValue(control: Control, value: unknown): boolean {
  if ("values" in control) return (control.values as Value[]).includes(value as Value);
  if (control.kind === "steps") return Number.isInteger(value) && (value as number) >= control.start;
  if (control.kind !== "points") return typeof value === "string";
  const { limits, classes, fewest, most, typed } = control;
  if (typeof value === "string") return typed;
  const isPoint = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === (classes.length ? 3 : 2) &&
    row.every(
      (coordinate, i) =>
        Number.isFinite(coordinate) &&
        (i < 2 ? typed || (coordinate >= limits[i]![0] && coordinate <= limits[i]![1]) : coordinate in classes),
    );
  return Array.isArray(value) && value.length >= fewest && value.length <= most && value.every(isPoint);
}
