import assert from "node:assert/strict";
import { test } from "node:test";
import { storage } from "./browser_stubs.ts";
import { importProgress, serializeProgress } from "../src/practice/storage/backup.ts";
import { getAllRecords, mergeRecords } from "../src/practice/storage/store.ts";

const createSetting = (value: string, at: number) => ({ value, at });
const importText = (text: string) => importProgress(new File([text], "progress.json"));
const BACKUP = { format: "mlcalc-progress", version: 1, records: { "setting/cards": createSetting("1", 5) } };
const serializeBackup = (overrides: object) => JSON.stringify({ ...BACKUP, ...overrides });
const serializeWithRecord = (name: string, record: object) =>
  serializeBackup({ records: { ...BACKUP.records, [name]: record } });

test("merging keeps the newer of two records, and breaks a tie by content", () => {
  const local = createSetting("local", 5);
  mergeRecords({ "setting/older": local, "setting/tied": local, "setting/newer": local, "setting/local": local });
  const imported = {
    "setting/older": createSetting("imported", 4),
    "setting/tied": createSetting("imported", 5),
    "setting/newer": createSetting("imported", 6),
    "setting/added": createSetting("imported", 0),
  };
  assert.equal(mergeRecords(imported), 2);
  assert.deepEqual(getAllRecords(), {
    ...imported,
    "setting/older": local,
    "setting/tied": local,
    "setting/local": local,
  });
  assert.equal(mergeRecords(imported), 0);
});

test("merging replaces a corrupt record", () => {
  mergeRecords({ "setting/cards": createSetting("local", 9) });
  storage.setItem(
    Object.keys(storage).find((key) => key.endsWith("setting/cards"))!,
    "{",
  );
  assert.equal(mergeRecords(BACKUP.records), 1);
  assert.deepEqual(getAllRecords(), BACKUP.records);
});

test("merging is rolled back if it exceeds the storage quota", () => {
  mergeRecords(BACKUP.records);
  const expected = { ...storage };
  storage.setQuota(200);
  const imported = {
    "setting/cards": createSetting("2", 6),
    "setting/small": createSetting("x", 6),
    "setting/large": createSetting("x".repeat(200), 6),
  };
  assert.equal(mergeRecords(imported), undefined);
  assert.deepEqual({ ...storage }, expected);
});

test("importing a backup reports the number of merged records", async () => {
  assert.match(await importText(serializeBackup({})), /^Imported 1 record\./);
  assert.deepEqual(getAllRecords(), BACKUP.records);
  assert.match(await importText(serializeBackup({})), /already has all/);
});

const createEdit = (code: string) => ({ base: "digest", code });

test("a backup restores code and reading progress, and importing it again changes nothing", async () => {
  const content = {
    code: { "exercise:a": createEdit("x = 1"), "solved:exercise:a": createEdit("x = 2") },
    reading: { positions: {}, sections: { "lesson/#cost": { isFinished: true, at: 5 } } },
  };
  assert.match(await importText(serializeBackup(content)), /^Imported 4 records\./);
  assert.deepEqual(JSON.parse(serializeProgress()), { ...BACKUP, ...content });
  assert.match(await importText(serializeProgress()), /already has all/);
});

test("an imported edit that conflicts with a saved one is kept among the discarded versions", async () => {
  await importText(serializeBackup({ code: { a: createEdit("saved"), "discarded:a": createEdit("reset here") } }));
  const backup = serializeBackup({ code: { a: createEdit("imported"), "discarded:a": createEdit("reset there") } });
  assert.match(await importText(backup), /In 1 editor your code was kept/);
  assert.deepEqual(JSON.parse(serializeProgress()).code, {
    a: createEdit("saved"),
    "discarded:a": { ...createEdit("imported"), older: ["reset here", "reset there"] },
  });
  assert.match(await importText(backup), /already has all/);
});

const INVALID_BACKUPS: [description: string, text: string, expectedMessage: RegExp][] = [
  ["an out-of-range field", serializeWithRecord("result/a", { revision: "b", share: 7, at: 5 }), /^Part of/],
  ["a missing field", serializeWithRecord("attempt/a", { paper: "final", at: 5 }), /^Part of/],
  ["a missing timestamp", serializeWithRecord("setting/a", { value: "1" }), /^Part of/],
  ["an unknown record kind", serializeWithRecord("unknown/a", { at: 5 }), /^Part of/],
  ["code that is not text", serializeBackup({ code: { a: { base: "", code: 1 } } }), /^Part of/],
  ["null records", serializeBackup({ records: null }), /^Part of/],
  ["a newer format version", serializeBackup({ version: 2 }), /newer version/],
  ["no format name", JSON.stringify({ records: BACKUP.records }), /not a progress file/],
  ["null as its content", "null", /not a progress file/],
  ["truncated JSON", serializeBackup({}).slice(0, -9), /not a progress file/],
  ["no content", "", /not a progress file/],
  ["more than 10 MB", serializeBackup({}).padEnd(10_000_001), /over 10 MB/],
];

for (const [description, text, expectedMessage] of INVALID_BACKUPS) {
  test(`importing a backup with ${description} changes nothing`, async () => {
    mergeRecords({ "setting/cards": createSetting("local", 1) });
    const expected = { ...storage };
    const message = await importText(text);
    assert.match(message, expectedMessage);
    assert.match(message, /Nothing was changed\.$/);
    assert.deepEqual({ ...storage }, expected);
  });
}
