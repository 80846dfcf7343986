import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeReadingProgress, parseReadingProgress } from "../src/reading/progress.ts";

const createProgress = (isFinished: boolean, at: number) =>
  parseReadingProgress({ sections: { "lesson/#cost": { isFinished, at } } });

test("the later record wins a merge, in either order and on equal timestamps", () => {
  const versions = [createProgress(true, 1), createProgress(false, 2), createProgress(true, 2)];
  for (const first of versions)
    for (const second of versions)
      assert.deepEqual(mergeReadingProgress(first, second), mergeReadingProgress(second, first));
  assert.deepEqual(mergeReadingProgress(versions[1]!, versions[0]!), versions[1]);
});

test("invalid records are dropped, and valid ones are kept", () => {
  const valid = { isFinished: true, at: 1 };
  const progress = parseReadingProgress({ positions: "text", sections: { a: null, b: { at: "1" }, valid } });
  assert.deepEqual(progress, { positions: {}, sections: { valid } });
});
