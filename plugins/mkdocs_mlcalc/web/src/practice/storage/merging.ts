// Merges two sets of records. The merge is commutative, associative and idempotent, so devices can exchange
// backups in any order. The later of two records wins, except that a finished attempt merges as one unit.
import type { Records, SavedRecord } from "./records.ts";

/** The records of one attempt, named without its id: `attempt`, `handin`, `reply/QUESTION` and `flag/QUESTION`. */
type AttemptRecords = Records & { attempt?: SavedRecord<"attempt">; handin?: SavedRecord<"handin"> };

/** An id has the suffix `~2`, `~3`… if its attempt was finished differently on several devices. */
const ATTEMPT_RECORD_NAME = /^(?<kind>attempt|handin|reply|flag)\/(?<id>[^/~]+)(?<suffix>~\d+)?(?<question>\/.*)?$/;

/** `now` decides which attempts have expired. */
export function mergeRecordSets(first: Records, second: Records, now: number): Records {
  const [left, right] = [splitRecords(first), splitRecords(second)];
  const merged = mergeByTime([left.others, right.others]);
  const allCopies = [...left.attempts, ...right.attempts];
  for (const id of new Set(allCopies.map((copy) => copy.id))) {
    const copies = allCopies.filter((copy) => copy.id === id).map(({ records }) => closeIfExpired(records, now));
    mergeAttemptCopies(copies).forEach((records, index) => {
      for (const [name, record] of Object.entries(records))
        merged[name.replace(/^\w+/, (kind) => `${kind}/${id}${index ? `~${index + 1}` : ""}`)] = record;
    });
  }
  return merged;
}

/** Serialises `value` with sorted keys, so that equal values give equal strings. */
export function serializeSorted(value: unknown): string {
  return JSON.stringify(value, (_, item) =>
    item?.constructor === Object
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareStrings(a, b)))
      : item,
  );
}

function compareStrings(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** A total order: by time, then by content, so that a tie has the same winner on every device. */
function compareRecords(a: Records[string], b: Records[string] | undefined): number {
  return b ? a.at - b.at || compareStrings(serializeSorted(a), serializeSorted(b)) : 1;
}

function mergeByTime(recordSets: Records[]): Records {
  const merged: Records = {};
  for (const [name, record] of recordSets.flatMap((records) => Object.entries(records)))
    if (compareRecords(record, merged[name]) > 0) merged[name] = record;
  return merged;
}

function splitRecords(records: Records) {
  const attempts = new Map<string, { id: string; records: AttemptRecords }>();
  const others: Records = {};
  for (const [name, record] of Object.entries(records)) {
    const { kind, id, suffix = "", question = "" } = ATTEMPT_RECORD_NAME.exec(name)?.groups ?? {};
    if (!id) {
      others[name] = record;
      continue;
    }
    if (!attempts.has(id + suffix)) attempts.set(id + suffix, { id, records: {} });
    attempts.get(id + suffix)!.records[kind + question] = record;
  }
  return { attempts: [...attempts.values()], others };
}

/** An expired copy is finished, whether or not its device has noticed. It is scored once its questions load. */
function closeIfExpired(copy: AttemptRecords, now: number): AttemptRecords {
  const deadline = copy.attempt?.deadline ?? Infinity;
  if (copy.handin || deadline > now) return copy;
  const handin = { ended: deadline, score: 0, marks: 0, unscored: true, at: deadline };
  return { ...copy, handin };
}

/** Returns every finished copy, best first, or the union of the `copies` if none is finished. */
function mergeAttemptCopies(copies: AttemptRecords[]): Records[] {
  const finished = [...new Map(copies.filter(({ handin }) => handin).map((c) => [serializeSorted(c), c])).values()];
  if (!finished.length) return [mergeByTime(copies)];
  return finished.filter((copy) => !finished.some((other) => isSupersededBy(copy, other))).sort(compareFinished);
}

function compareFinished(a: AttemptRecords, b: AttemptRecords): number {
  return (
    b.handin!.score - a.handin!.score ||
    b.handin!.marks - a.handin!.marks ||
    compareStrings(serializeSorted(a), serializeSorted(b))
  );
}

function hasTimedOut({ attempt, handin }: AttemptRecords): boolean {
  return handin!.ended === attempt?.deadline;
}

/** Whether `copy` only timed out, and the student went on with all of its replies in `other`. */
function isSupersededBy(copy: AttemptRecords, other: AttemptRecords): boolean {
  if (!hasTimedOut(copy) || !includesReplies(other, copy)) return false;
  return !hasTimedOut(other) || !includesReplies(copy, other) || compareFinished(other, copy) < 0;
}

/** Whether `copy` has each reply of `other`, or a later reply to that question. */
function includesReplies(copy: Records, other: Records): boolean {
  return Object.entries(other).every(
    ([name, reply]) => !name.startsWith("reply/") || compareRecords(reply, copy[name]) <= 0,
  );
}
