import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { mergeRecordSets } from "../src/practice/storage/merging.ts";
import { isValidRecord, type Records } from "../src/practice/storage/records.ts";

fc.configureGlobal({ seed: 1, numRuns: 500 });

const DEADLINE = 5;
// Small ranges, so that ties and conflicts are frequent.
const times = fc.integer({ min: 1, max: DEADLINE - 1 });
const clocks = fc.constantFrom(DEADLINE - 1, DEADLINE + 1);
const replies = fc.record({ answer: fc.constantFrom([], ["1"], ["2"]), at: times });

/** One device's copy of the attempt `id`: unfinished, handed in, or timed out. */
const createAttemptCopies = (id: string) =>
  fc.record(
    {
      [`attempt/${id}`]: fc.constant({ paper: "final", started: 0, deadline: DEADLINE, asked: [], at: 0 }),
      [`reply/${id}/first`]: replies,
      [`reply/${id}/second`]: replies,
      [`flag/${id}/first`]: fc.record({ on: fc.boolean(), at: times }),
      [`handin/${id}`]: fc.record({
        ended: fc.oneof(times, fc.constant(DEADLINE)),
        score: fc.nat(2),
        marks: fc.constant(2),
        at: fc.integer({ min: 1, max: 2 * DEADLINE }),
      }),
    },
    { requiredKeys: [`attempt/${id}`] },
  );
const otherRecords = fc.dictionary(
  fc.constantFrom("result/first", "result/second"),
  fc.record({ revision: fc.constant("a"), share: fc.constantFrom(0, 1), at: times }),
);
const devices = fc
  .tuple(createAttemptCopies("a"), fc.option(createAttemptCopies("b")), otherRecords)
  .map((parts): Records => JSON.parse(JSON.stringify(Object.assign({}, ...parts))));

function selectReplies(records: Records, id: string) {
  return ["first", "second"].map((question) => records[`reply/${id}/${question}`]);
}

test("the merge is commutative, and gives valid records", async () => {
  await fc.assert(
    fc.property(devices, devices, clocks, (a, b, now) => {
      const merged = mergeRecordSets(a, b, now);
      assert.deepEqual(merged, mergeRecordSets(b, a, now));
      for (const [name, record] of Object.entries(merged)) assert.ok(isValidRecord(name, record), name);
    }),
  );
});

test("the merge is associative", async () => {
  await fc.assert(
    fc.property(devices, devices, devices, clocks, (a, b, c, now) => {
      const merge = (first: Records, second: Records) => mergeRecordSets(first, second, now);
      assert.deepEqual(merge(merge(a, b), c), merge(a, merge(b, c)));
    }),
  );
});

test("the merge is idempotent", async () => {
  await fc.assert(
    fc.property(devices, devices, clocks, (a, b, now) => {
      assert.deepEqual(mergeRecordSets(a, a, DEADLINE - 1), a);
      const merged = mergeRecordSets(a, b, now);
      for (const again of [a, b, merged]) assert.deepEqual(mergeRecordSets(merged, again, now), merged);
    }),
  );
});

test("a finished attempt survives any merges: unchanged if handed in, and with no reply lost if it timed out", async () => {
  await fc.assert(
    fc.property(fc.array(devices, { minLength: 2, maxLength: 4 }), clocks, (allDevices, now) => {
      const merged = allDevices.reduce((first, second) => mergeRecordSets(first, second, now));
      const finishedIds = ["a", "a~2", "a~3", "a~4"].filter((id) => merged[`handin/${id}`] && merged[`attempt/${id}`]);
      for (const device of allDevices) {
        const handin = device["handin/a"] as { ended: number; at: number } | undefined;
        if (!handin) continue;
        const expectedReplies = selectReplies(device, "a");
        const isUnchanged = (id: string) =>
          JSON.stringify([merged[`handin/${id}`], selectReplies(merged, id)]) ===
          JSON.stringify([handin, expectedReplies]);
        const hasEveryReply = (id: string) =>
          selectReplies(merged, id).every((reply, index) => (reply?.at ?? 0) >= (expectedReplies[index]?.at ?? 0));
        assert.ok(finishedIds.some(handin.ended < DEADLINE ? isUnchanged : hasEveryReply));
      }
    }),
  );
});

const STARTED = {
  "attempt/a": { paper: "final", started: 0, deadline: DEADLINE, asked: [], at: 0 },
  "reply/a/first": { answer: ["1"], at: 1 },
};
const CONTINUED = { ...STARTED, "reply/a/second": { answer: ["2"], at: 2 } };
const TIMED_OUT = { ...STARTED, "handin/a": { ended: DEADLINE, score: 1, marks: 2, at: 100 } };

test("a copy that timed out is absorbed by the copy that was handed in, whatever its timestamp", () => {
  const finished = { ...CONTINUED, "handin/a": { ended: 3, score: 2, marks: 2, at: 3 } };
  assert.deepEqual(mergeRecordSets(TIMED_OUT, finished, 100), finished);
});

test("a copy that timed out is absorbed by an expired copy with more replies, which awaits its score", () => {
  const handin = { ended: DEADLINE, score: 0, marks: 0, unscored: true, at: DEADLINE };
  assert.deepEqual(mergeRecordSets(TIMED_OUT, CONTINUED, 100), { ...CONTINUED, "handin/a": handin });
});

test("two unfinished copies pool their replies", () => {
  const { "reply/a/first": _, ...otherCopy } = CONTINUED;
  assert.deepEqual(mergeRecordSets(STARTED, otherCopy, 3), CONTINUED);
});
