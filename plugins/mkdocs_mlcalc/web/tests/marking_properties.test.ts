// Intl.NumberFormat writes the numbers, so the spellings are independent of the parser.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { markAnswer } from "../src/practice/marking.ts";
import { createNumberVariant, createUnits } from "./numeric_keys.ts";

fc.configureGlobal({ seed: 1, numRuns: 1500 });

const LOCALES = ["en-GB", "de-DE", "fr-FR", "de-CH", "sv-SE", "en-IN", "km-KH-u-nu-khmr"];
const LABELS = ["", "= ", "≈", "w = ", "x_1=", "J(w, b) = ", "R² ≈ ", "∂J/∂w = ", "Answer: ", "about "];
/** In a template, `#` stands for the number. */
const UNITS = [
  { key: {}, correct: ["#"], incorrect: ["# kg", "$#", "# squared", "# or 7"] },
  {
    key: { units: createUnits("L|litres") },
    correct: ["#", "# L", "#l", "# Litres", "# litres."],
    incorrect: ["# kg", "# mL", "$#", "# L²", "# L per day"],
  },
  {
    key: { units: createUnits("$|USD|dollars") },
    correct: ["#", "$#", "# $", "USD #", "# dollars", "$# USD"],
    incorrect: ["€#", "# cents", "# million dollars"],
  },
  {
    key: { after: "%", units: createUnits("%|percent") },
    correct: ["#", "#%", "# percent", "# per cent"],
    incorrect: ["$#", "# m"],
  },
  {
    key: { units: createUnits("%|pp|percentage points") },
    correct: ["#", "#%", "# pp", "# percentage points"],
    incorrect: ["# litres"],
  },
];

const typedAnswers = fc.record({
  /** The key, in units of its last decimal place. */
  scaledKey: fc.oneof(fc.integer({ min: 1, max: 20_000 }), fc.integer({ min: 1, max: 2e9 })),
  sign: fc.constantFrom(1, -1),
  digits: fc.constantFrom(null, 0, 1, 2, 3, 4),
  locale: fc.constantFrom(...LOCALES),
  useGrouping: fc.boolean(),
  label: fc.constantFrom(...LABELS),
  unit: fc.constantFrom(...UNITS),
});
type TypedAnswer = typeof typedAnswers extends fc.Arbitrary<infer T> ? T : never;

/** Returns the mark for `scaledValue`, typed in each of `templates`. */
function markSpellings(answer: TypedAnswer, scaledValue: number, templates: string[]): [string, number][] {
  const { scaledKey, sign, digits, locale, useGrouping, label, unit } = answer;
  const scale = sign * 10 ** (digits ?? 0);
  const tolerance = digits === null ? 0 : 0.5 / Math.abs(scale);
  const variant = createNumberVariant(scaledKey / scale, tolerance, { ...unit.key, digits });
  const number = (scaledValue / scale).toLocaleString(locale, { useGrouping, minimumFractionDigits: digits ?? 0 });
  return templates
    .map((template) => label + template.split("#").join(number))
    .map((text) => [text, markAnswer("number", variant, [text]).proportion]);
}

test("the right value scores full marks in every locale, with any label and any spelling of its unit", async () => {
  await fc.assert(
    fc.property(typedAnswers, (answer) => {
      for (const [text, mark] of markSpellings(answer, answer.scaledKey, answer.unit.correct))
        assert.equal(mark, 1, text);
    }),
  );
});

test("a wrong last digit, a wrong sign and a wrong power of ten score nothing in any spelling", async () => {
  await fc.assert(
    fc.property(typedAnswers, (answer) => {
      const { scaledKey, unit } = answer;
      fc.pre(!("after" in unit.key) || Boolean(answer.digits)); // 1010 written `1.010` is also 101% as a proportion
      for (const value of [scaledKey + 1, scaledKey - 1, -scaledKey, scaledKey * 10, scaledKey * 100])
        for (const [text, mark] of markSpellings(answer, value, unit.correct)) assert.equal(mark, 0, text);
    }),
  );
});

test("a thousand times the key scores nothing, written with thousands commas", async () => {
  await fc.assert(
    fc.property(typedAnswers, (answer) => {
      const english = { ...answer, locale: "en-GB", useGrouping: true };
      for (const [text, mark] of markSpellings(english, answer.scaledKey * 1000, answer.unit.correct))
        assert.equal(mark, 0, text);
    }),
  );
});

test("the right value scores nothing with a wrong unit", async () => {
  await fc.assert(
    fc.property(typedAnswers, (answer) => {
      for (const [text, mark] of markSpellings(answer, answer.scaledKey, answer.unit.incorrect))
        assert.equal(mark, 0, text);
    }),
  );
});

test("marking never throws, whatever is typed", async () => {
  const characters = fc.constantFrom(..."0129.,'_ -+/%$=ek×^½w(");
  await fc.assert(
    fc.property(fc.string({ unit: characters, maxLength: 80 }), (text) => {
      assert.ok([0, 1].includes(markAnswer("number", createNumberVariant(1), [text]).proportion));
    }),
  );
});
