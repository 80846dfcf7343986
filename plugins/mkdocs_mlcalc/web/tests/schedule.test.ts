// The store ignores a record that fails validation, so a card outside the bounds of records.ts would be lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { S_MAX, S_MIN } from "ts-fsrs";
import { storage } from "./browser_stubs.ts";
import { rateCard, Rating } from "../src/practice/cards/schedule.ts";
import { isValidRecord } from "../src/practice/storage/records.ts";
import { getRecord } from "../src/practice/storage/store.ts";

const GRADES = [Rating.Again, Rating.Hard, Rating.Good, Rating.Easy];
const REVIEW_COUNT = 40;

test("the record schema accepts the scheduler's minimum and maximum stability", () => {
  rateCard("card", Rating.Good);
  for (const stability of [S_MIN, S_MAX]) {
    assert.ok(isValidRecord("card/card", { ...getRecord("card", "card"), stability }), `stability ${stability}`);
  }
});

for (const timing of ["immediately", "when due"]) {
  test(`a card stays valid through ${REVIEW_COUNT} reviews ${timing}, for every pair of alternating grades`, ({
    mock,
  }) => {
    mock.timers.enable({ apis: ["Date"] });
    for (const grades of GRADES.flatMap((first) => GRADES.map((second) => [first, second]))) {
      const id = grades.join("-");
      mock.timers.setTime(Date.UTC(2030, 0, 7));
      for (let reviewCount = 1; reviewCount <= REVIEW_COUNT; reviewCount++) {
        rateCard(id, grades[reviewCount % 2]!);
        const card = getRecord("card", id);
        assert.equal(card?.reps, reviewCount, `Invalid record for grades ${id}: ${Object.values(storage).at(-1)}`);
        assert.ok(card.due > Date.now());
        if (timing === "when due") mock.timers.setTime(card.due);
      }
    }
  });
}
