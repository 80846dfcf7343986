import assert from "node:assert/strict";
import { test } from "node:test";
import type { Variant } from "../src/practice/data.ts";
import { isAnswerComplete, markAnswer } from "../src/practice/marking.ts";
import { createNumberVariant, createUnits } from "./numeric_keys.ts";

const createVariant = (fields: Partial<Variant>): Variant => ({ id: "", prompt: "", solution: "", ...fields });
const createParts = (ids: string) => [...ids].map((id) => ({ id, html: "", why: "" }));
const createChoiceVariant = (correctIds: string) =>
  createVariant({ options: createParts("abcde").map((part) => ({ ...part, right: correctIds.includes(part.id) })) });

const SORTING = createVariant({ items: createParts("abcd").map((part) => ({ ...part, target: "x" })) });
const NUMBER_CASES: [variant: Variant, correct: string, incorrect: string][] = [
  [
    createNumberVariant(0.75, 0.005),
    "0.75|.75|0,75|0,750|3/4| 3 / 4 |75%|75 %|¾|០.៧៥|=0.75|7.5e-1|0.7549",
    "75|0.8|0.76|-0.75|3/0|3/4/1|0.75.1|0.75 or 0.5|0.7 5|abc|%",
  ],
  [createNumberVariant(16), "16|16.|+16|16.000|16,0|32/2", "16,000|16 000|1 6|16k|16.1|0x10"],
  [createNumberVariant(16000), "16,000|16 000|16\u202f000|16000|16.000,0|1.6 × 10^4|1.6×10⁴", "16|16,00|1,6000"],
  [createNumberVariant(1234567.5), "1,234,567.5|1.234.567,5|1 234 567,5|1 234 567.5", "1,23,4567.5"],
  [createNumberVariant(45.8, 0.2), "46|45.6|45.8", "46.01|45.59"],
  [createNumberVariant(-2.5, 0.05), "-2.5|−2,5|- 2.5|-5/2", "2.5|--2.5"],
  [createNumberVariant(5.5), "11/2|5½|5 1/2", "1½|1 1/2"],
  [createNumberVariant(0), "0|-0|0.0", "1e-9|."],
  [createNumberVariant(1_000_000_000), "1e9", "1,000,000,001"],
  [createNumberVariant(66.7, 0.05, { after: "%" }), "66.7|66.7%|66,67 %|0.667|2/3", "67|0.667%|6.67"],
  [
    createNumberVariant(-340, 0, { before: "$", after: "k", units: createUnits("$|dollars", 1000) }),
    "-340|-$340k|$-340|−340 K|-$340,000|-340 thousand dollars|-$0.34M",
    "-340,000|340|-340 dollars|-$340M",
  ],
  [createNumberVariant(6.75, 0.0005, { digits: 3 }), "6,750|6.750|6,75|J = 27/4 = 6.75", "6750|6,751|w = 1, b = 6.75"],
  [createNumberVariant(6750, 0.0005, { digits: 3 }), "6,750|6.750,000|6,750.000", "6.750|6,75"],
  [createNumberVariant(1.625), "1,625|1.625|13/8", "1625|1 625|x > 1.625|x != 1.625|x <= 1.625"],
  [
    createNumberVariant(278_000, 0, { units: createUnits("$|dollars") }),
    "278.000|278,000|$278k|278 thousand dollars|278'000|2.78e5",
    "278|$278|278.00|278,000k|278,000%",
  ],
  [createNumberVariant(1.5, 0.05, { digits: 1, units: createUnits("%|pp") }), "1.5%|1,5 pp", "150%|0.015|1,500"],
  [createNumberVariant(12, 0, { after: "m²" }), "12 m²|12", "12 ft²"],
];

for (const [variant, correct, incorrect] of NUMBER_CASES) {
  test(`marks typed numbers against the key ${variant.key!.value} ± ${variant.key!.tolerance}`, () => {
    for (const input of correct.split("|")) assert.equal(markAnswer("number", variant, [input]).proportion, 1, input);
    for (const input of incorrect.split("|")) assert.equal(markAnswer("number", variant, [input]).proportion, 0, input);
  });
}

test("explains a known mistake, over-rounding and unparsable input", () => {
  const mistakes = [{ value: 0.9, tolerance: 0.005, text: "", why: "Recall." }];
  const variant = { ...createNumberVariant(0.67, 0.005, { digits: 2 }), mistakes };
  assert.deepEqual(markAnswer("number", variant, ["9/10"]), { proportion: 0, why: "Recall." });
  assert.match(markAnswer("number", variant, ["0.7"]).note!, /rounded too far/);
  assert.match(markAnswer("number", variant, ["0.67 kg"]).note!, /“kg” is not the unit/);
  assert.match(markAnswer("number", variant, ["abc"]).note!, /could not be read/);
  assert.deepEqual(markAnswer("number", variant, ["0.4"]), { proportion: 0 });
});

test("does not read a known mistake as the proportion of a percentage key", () => {
  const mistakes = [{ value: 0.25, tolerance: 0, text: "", why: "Multiply by 100." }];
  const variant = { ...createNumberVariant(25, 0, { after: "%" }), mistakes };
  assert.deepEqual(markAnswer("number", variant, ["0.25"]), { proportion: 0, why: "Multiply by 100." });
});

test("gives a single choice full marks or none", () => {
  const variant = createChoiceVariant("b");
  assert.deepEqual(markAnswer("single", variant, ["b"]), { proportion: 1 });
  assert.deepEqual(markAnswer("single", variant, ["a"]), { proportion: 0 });
  assert.deepEqual(markAnswer("single", variant, []), { proportion: 0 });
});

test("gives partial credit for multiple choice, and subtracts wrong options down to zero", () => {
  const markSelection = (ids: string) => markAnswer("multiple", createChoiceVariant("ab"), [...ids]);
  assert.equal(markSelection("ab").proportion, 1);
  assert.deepEqual(markSelection("a"), { proportion: 0.5, note: "You found 1 of 2 right options and missed 1." });
  assert.equal(markSelection("abc").proportion, 1 - 1 / 3);
  assert.match(markSelection("abc").note!, /1 of 3 wrong options/);
  assert.equal(markSelection("abcde").proportion, 0);
  assert.equal(markSelection("cd").proportion, 0);
});

test("gives partial credit for each sorted item and each adjacent pair of steps", () => {
  const sorting = markAnswer("sorting", SORTING, ["a:x", "b:x", "c:x", "d:y"]);
  const ordering = markAnswer("ordering", createVariant({ steps: createParts("abcde") }), [..."eabcd"]);
  for (const { proportion, note } of [sorting, ordering]) {
    assert.equal(proportion, 0.75);
    assert.match(note!, /^3 of/);
  }
});

test("normalises a fill-in answer before matching the accepted texts and the known mistakes", () => {
  const variant = createVariant({ accept: ["learning rate"], refuse: [{ text: "gradient", why: "A direction." }] });
  assert.deepEqual(markAnswer("fill-in", variant, [" The Learning-Rate. "]), { proportion: 1 });
  assert.deepEqual(markAnswer("fill-in", variant, ["a Gradient"]), { proportion: 0, why: "A direction." });
  assert.deepEqual(markAnswer("fill-in", variant, ["rate"]), { proportion: 0, why: undefined });
});

test("an answer is complete only if it covers every item or parses as a number", () => {
  assert.equal(isAnswerComplete(SORTING, ["a:x", "b:x", "c:x"]), false);
  assert.equal(isAnswerComplete(SORTING, ["a:x", "b:x", "c:x", "d:y"]), true);
  assert.equal(isAnswerComplete(createNumberVariant(1), ["1,2,3"]), false);
  assert.equal(isAnswerComplete(createNumberVariant(1), ["3/4"]), true);
  assert.equal(isAnswerComplete(createChoiceVariant("a"), []), false);
});
