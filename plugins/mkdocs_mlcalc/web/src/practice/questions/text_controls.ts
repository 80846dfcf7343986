// Controls for the kinds number and fill-in.
import { createElement } from "../../dom.ts";
import { createAside, createBox, createButton, filterChildren } from "../components.ts";
import type { NumericKey } from "../data.ts";
import { describeWrongUnit } from "../marking.ts";
import { parseNumber } from "../number_parsing.ts";
import { generateSeed } from "../random.ts";
import type { ControlsRenderer } from "./instance.ts";

export const renderTextControls: ControlsRenderer = ({ variant: { key }, answer }, onChange) => {
  const id = generateSeed();
  const input = createElement("input", {
    id,
    type: "text",
    maxlength: "80",
    inputmode: key ? "decimal" : "text",
    "aria-describedby": `${id}-echo`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const preview = Object.assign(createAside(), { id: `${id}-echo` });
  const updatePreview = () =>
    (preview.textContent = (key && describeParsedNumber(input.value.trim(), key)) || "\u00a0");
  const handleInput = () => {
    updatePreview();
    onChange?.(input.value.trim() ? [input.value] : []);
  };
  Object.assign(input, { value: answer[0] ?? "", readOnly: !onChange });
  input.addEventListener("input", handleInput);
  updatePreview();
  // The number pad of some phones has no minus sign.
  const signButton = createButton("±", () => {
    input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value}`;
    handleInput();
    input.focus();
  });
  signButton.setAttribute("aria-label", "Change the sign");
  const createUnitLabel = (text?: string) => text && createElement("span", {}, text);
  return createBox(
    "ml-typing",
    createElement("label", { class: "ml-aside", for: id }, key?.precision ?? "Type the missing word or words."),
    createBox(
      "ml-entry",
      ...filterChildren(
        createUnitLabel(key?.before),
        input,
        createUnitLabel(key?.after),
        key && onChange && signButton,
      ),
    ),
    key && onChange && preview,
  );
};

/** Describes how `text` is parsed, so that an ambiguous separator is noticed before marking. */
function describeParsedNumber(text: string, key: NumericKey): string {
  if (/^-?\d*\.?\d*$/.test(text)) return "";
  const { values, unit } = parseNumber(text, key);
  if (!values.length) return unit ? describeWrongUnit(unit) : "This cannot be read as a number yet.";
  const percentSign = unit && key.after === "%" ? "%" : "";
  const readings = values.map((value) => String(Number(value.toPrecision(12))).replace("-", "−") + percentSign);
  return `Read as ${readings.join(" or ")}`;
}
