// Controls are native inputs, so they support keyboards, touch and screen readers.
import type { Control, Form, Points, Scene } from "../types.ts";
import { escapeHtml, renderRichText, renderTag, toPlainText, type Typeset } from "./html.ts";

const FORWARD_ICON = "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z";
const ICONS = {
  Reset: "M3 3h2v10H3zM13 3v10L6 8z",
  Back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  Step: FORWARD_ICON,
  Next: FORWARD_ICON,
  Run: "M4 2.5v11L13 8z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
};

const MAX_TEXTAREA_ROWS = 5;

type ButtonName = keyof typeof ICONS;

export function renderButtonLabel(name: ButtonName): string {
  return (
    renderTag("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, renderTag("path", { d: ICONS[name] })) + name
  );
}

export const formatStep = (step: number, last: number): string => `${step} of ${last}`;

export const formatPoints = (rows: number[][]): string => rows.map((row) => row.join(", ")).join("\n");

export function renderButton(action: string, html: string, className = "ml-chip"): string {
  return renderTag("button", { type: "button", class: className, "data-action": action }, html);
}

function renderRadio(name: string, index: number, checked: boolean, html: string): string {
  return renderTag(
    "label",
    { class: "ml-chip" },
    renderTag("input", { type: "radio", name, value: index, checked }),
    renderTag("span", {}, html),
  );
}

function describePointsControl({ start, fewest, most, typed }: Points): string {
  if (typed) return most > 1 ? "Drag a point, or type x, y on each line." : "Drag the ring, or type.";
  if (most > fewest) return "Drag a point, or tap the picture to add one.";
  return start.length > 1 ? "Drag a ringed point." : "Drag the ring, or tap the picture.";
}

function renderPointsControl(control: Points, textarea: string): string {
  const { name, classes, fewest, most } = control;
  const classRadios = classes.map((label, index) => renderRadio(name, index, !index, escapeHtml(label)));
  const buttons = [...classRadios, renderButton("add", "Add"), renderButton("remove", "Remove")];
  const chips = most > fewest ? renderTag("div", { class: "ml-chips" }, ...buttons) : "";
  return (
    renderTag("span", { class: "ml-hint" }, describePointsControl(control)) +
    (textarea ? renderTag("div", { class: "ml-typed-points" }, textarea, chips) : chips)
  );
}

function renderInputs(control: Control, id: string, scene: Scene, typeset: Typeset): string {
  const name = renderTag("span", { class: "ml-name" }, renderRichText(control.label, typeset));
  const ariaAttributes = { "aria-label": toPlainText(control.label) };
  const renderRange = (min: number, max: number, value: number, text: string): string =>
    name +
    renderTag("span", { class: "ml-value", "aria-hidden": "true" }, escapeHtml(text)) +
    renderTag("input", { type: "range", min, max, value, "aria-valuetext": text, ...ariaAttributes });
  const textAttributes = {
    ...ariaAttributes,
    "aria-describedby": `${id}-${control.name}`,
    spellcheck: "false",
    autocapitalize: "off",
  };
  const renderTextarea = (text: string, rows: number): string =>
    renderTag("textarea", { rows: Math.min(rows, MAX_TEXTAREA_ROWS), ...textAttributes }, escapeHtml(text));
  switch (control.kind) {
    case "slider": {
      const index = control.values.indexOf(control.start);
      return renderRange(0, control.values.length - 1, index, control.texts[index]!);
    }
    case "steps": {
      const renderPlaybackButton = (buttonName: ButtonName, action = buttonName.toLowerCase()) =>
        renderButton(action, renderButtonLabel(buttonName));
      const buttons =
        control.pace === null
          ? [renderPlaybackButton("Back"), renderPlaybackButton("Next", "step")]
          : [
              renderPlaybackButton("Reset"),
              renderPlaybackButton("Back"),
              renderPlaybackButton("Run"),
              renderPlaybackButton("Step"),
            ];
      const transport = renderTag("div", { class: "ml-transport" }, ...buttons);
      return renderRange(control.start, scene.last!, control.start, formatStep(control.start, scene.last!)) + transport;
    }
    case "choice": {
      const options = control.values.map((value, index) =>
        value === null
          ? ""
          : renderRadio(control.name, index, value === control.start, renderRichText(control.texts[index]!, typeset)),
      );
      return name + renderTag("div", { class: "ml-chips" }, ...options);
    }
    case "toggle":
      return renderTag(
        "label",
        {},
        renderTag("input", { type: "checkbox", role: "switch", checked: control.start }),
        name,
      );
    case "number": {
      // A phone's number pad has no minus sign, and in some countries no point.
      const inputmode = control.whole && !control.signed && "numeric";
      return renderTag(
        "label",
        {},
        name,
        renderTag("input", { type: "text", value: control.start, inputmode, ...textAttributes }),
      );
    }
    case "numbers": {
      const rows = control.columns > 1 ? control.start.split("\n").length + 1 : 2;
      return renderTag("label", {}, name, renderTextarea(control.start, rows));
    }
    case "points": {
      const textarea = control.typed ? renderTextarea(formatPoints(control.start), control.most) : "";
      return `${name} ${renderPointsControl(control, textarea)}`;
    }
  }
}

export function renderControls(id: string, { controls, presets }: Form, scene: Scene, typeset: Typeset): string {
  const chips = presets.map(({ label, values }) => {
    const pressed = controls.every(({ name, start }) => !(name in values) || String(values[name]) === String(start));
    return renderTag(
      "button",
      { type: "button", class: "ml-chip", "data-preset": true, "aria-pressed": String(pressed) },
      renderRichText(label, typeset),
    );
  });
  const renderField = (control: Control): string => {
    const attributes = {
      "data-kind": control.kind,
      "data-name": control.name,
      "aria-label": toPlainText(control.label),
    };
    const errorMessage = renderTag("p", { class: "ml-refusal", id: `${id}-${control.name}` });
    return renderTag(
      "fieldset",
      { ...attributes, disabled: scene.disabled.includes(control.name) },
      renderInputs(control, id, scene, typeset),
      errorMessage,
    );
  };
  const gridNames = scene.grid?.flat() ?? [];
  const gridFields = gridNames.map((name) => renderField(controls.find((control) => control.name === name)!));
  const grid = renderTag("div", { class: "ml-field-grid", style: `--columns: ${scene.grid?.[0]!.length}` }, ...gridFields);
  const gridIndex = controls.findIndex(({ name }) => gridNames.includes(name));
  const fields = controls.map((control, index) =>
    index === gridIndex ? grid : gridNames.includes(control.name) ? "" : renderField(control),
  );
  const examples = renderTag("div", { class: "ml-chips", role: "group", "aria-label": "Examples" }, ...chips);
  return (chips.length ? examples : "") + fields.join("");
}
