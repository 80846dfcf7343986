import assert from "node:assert/strict";
import { test } from "node:test";
import { parseNumber } from "../src/practice/number_parsing.ts";
import { createKey, createUnits } from "./numeric_keys.ts";

const NO_UNIT = createKey({ digits: 4 });
const VALID_INPUTS: [description: string, expected: number, inputs: string[]][] = [
  ["a decimal point or comma", 0.75, ["0.75", ".75", "0,75", "0,750"]],
  ["a fraction", 0.75, ["3/4", " 3 / 4 ", "¾", "1.5/2"]],
  ["a mixed number", 1.5, ["1½", "1 1/2"]],
  ["Khmer and full-width digits", 0.75, ["០.៧៥", "０.７５"]],
  ["a leading relation sign", 0.75, ["=0.75", "≈ 0.75", "~0.75"]],
  ["an integer", 16, ["16", "16.", "+16", "16.000", "16,0"]],
  ["a thousands separator", 16_000, ["16,000.0", "16 000", "16\u202f000", "16.000,0"]],
  ["several separators", 1_234_567.5, ["1,234,567.5", "1.234.567,5", "1 234 567,5", "1 234 567.5"]],
  ["a positive exponent", 16_000, ["1.6e4", "1.6E+4", "1.6 × 10^4", "1.6*10^4", "1.6×10⁴"]],
  ["a negative exponent", 0.016, ["1.6e-2", "1.6x10^-2", "1.6×10⁻²"]],
  ["a minus sign", -2.5, ["-2.5", "−2,5", "–2.5", "- 2.5", "-5/2"]],
];
const INVALID_INPUTS = "|.|%|abc|3/0|3/4/1|0.75.1|0.75 or 0.5|1 6|16 kg|0x10|1,23,4567.5|--2.5|1e999".split("|");

for (const [description, value, inputs] of VALID_INPUTS) {
  test(`parses ${description}`, () => {
    for (const input of inputs) assert.deepEqual(parseNumber(input, NO_UNIT), { values: [value], unit: "" }, input);
  });
}

test("rejects malformed and ambiguous input", () => {
  for (const input of INVALID_INPUTS) assert.deepEqual(parseNumber(input, NO_UNIT).values, [], input);
});

test("converts a percentage to a proportion, unless the key is a percentage", () => {
  assert.deepEqual(parseNumber("50 %", NO_UNIT).values, [0.5]);
  assert.deepEqual(parseNumber("66,7 %", createKey({ after: "%" })), { values: [66.7], unit: "%" });
});

test("the precision decides what a separator before three digits can mean", () => {
  const parseAtPrecisions = (text: string) =>
    [null, 0, 2, 3].map((digits) => parseNumber(text, createKey({ digits })).values.join(" or "));
  assert.deepEqual(parseAtPrecisions("6,750"), ["6750", "6750", "6750", "6.75 or 6750"]);
  assert.deepEqual(parseAtPrecisions("1,125"), ["1125 or 1.125", "1125", "1125 or 1.125", "1.125 or 1125"]);
  assert.deepEqual(parseAtPrecisions("2.500"), ["2.5 or 2500", "2.5 or 2500", "2.5 or 2500", "2.5"]);
});

test("strips the key's unit and reports any other", () => {
  const key = createKey({ after: "m²", units: createUnits("m²|m2|sq m") });
  for (const input of ["12 m²", "12m^2", "12 m2", "12 sq. m"]) assert.deepEqual(parseNumber(input, key).values, [12]);
  assert.deepEqual(parseNumber("12 sq ft", key), { values: [], unit: "sq ft" });
});
