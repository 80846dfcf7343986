// The schema of saved progress: records named `kind/id`, each with its modification time in `at`. A record holds
// the smallest unit of change, so two tabs never overwrite each other's work.
export const FORMAT_VERSION = 1;

type TypeGuard<T> = (value: unknown) => value is T;
type GuardedFields<Fields> = { [Name in keyof Fields]: Fields[Name] extends TypeGuard<infer T> ? T : never };

const isString: TypeGuard<string> = (value) => typeof value === "string";
const isBoolean: TypeGuard<boolean> = (value) => typeof value === "boolean";
const createRangeGuard =
  (min: number, max: number) =>
  (value: unknown): value is number =>
    typeof value === "number" && min <= value && value <= max;
const createEnumGuard =
  <Value extends number>(...allowedValues: Value[]) =>
  (value: unknown): value is Value =>
    allowedValues.includes(value as Value);
const isAmount = createRangeGuard(0, 1e6);
const isTimestamp = createRangeGuard(0, 8e15);
const createArrayGuard =
  <T>(guard: TypeGuard<T>) =>
  (value: unknown): value is T[] =>
    Array.isArray(value) && value.every(guard);
const createObjectGuard =
  <Fields extends Record<string, TypeGuard<unknown>>>(fields: Fields) =>
  (value: unknown): value is GuardedFields<Fields> =>
    value instanceof Object && Object.entries(fields).every(([name, guard]) => guard(Reflect.get(value, name)));

const RECORD_GUARDS = {
  /** Keyed by question: its state in a quiz. `variant` identifies the exact content that was shown. */
  answer: createObjectGuard({
    variant: isString,
    seed: isString,
    answer: createArrayGuard(isString),
    checked: isBoolean,
  }),
  /** Keyed by question: the latest mark, from a quiz, an exam or a flashcard review. */
  result: createObjectGuard({ revision: isString, share: createRangeGuard(0, 1) }),
  /** Keyed by question: `at` is the last time that it scored below full marks. */
  missed: createObjectGuard({}),
  /** Keyed by card: its FSRS state. */
  card: createObjectGuard({
    due: isTimestamp,
    stability: createRangeGuard(0.001, 1e6),
    difficulty: createRangeGuard(1, 10),
    scheduled_days: isAmount,
    learning_steps: isAmount,
    reps: isAmount,
    lapses: isAmount,
    state: createEnumGuard(1, 2, 3),
  }),
  /** Keyed by attempt: written once, at its start. */
  attempt: createObjectGuard({
    paper: isString,
    started: isTimestamp,
    deadline: isTimestamp,
    asked: createArrayGuard(createObjectGuard({ id: isString, variant: isString })),
  }),
  /** Keyed by attempt and question. */
  reply: createObjectGuard({ answer: createArrayGuard(isString) }),
  flag: createObjectGuard({ on: isBoolean }),
  /** Keyed by attempt: written on submission. `unscored` marks one that a merge wrote for an expired attempt. */
  handin: createObjectGuard({ ended: isTimestamp, score: isAmount, marks: isAmount }),
  setting: createObjectGuard({ value: isString }),
};

export type RecordKind = keyof typeof RECORD_GUARDS;
export type RecordFields<Kind extends RecordKind> = GuardedFields<typeof RECORD_GUARDS>[Kind];
export type SavedRecord<Kind extends RecordKind> = RecordFields<Kind> & { at: number };
export type Records = Record<string, { at: number }>;

export function isValidRecord(name: string, value: unknown): value is { at: number } {
  const kind = /^(\w+)\/./.exec(name)?.[1] ?? "";
  return (
    Object.hasOwn(RECORD_GUARDS, kind) &&
    RECORD_GUARDS[kind as RecordKind](value) &&
    createObjectGuard({ at: isTimestamp })(value)
  );
}
