// Creates, loads and submits exam attempts. All of their state is in the progress store.
import { MINUTE_MS } from "../clock.ts";
import { type Catalogue, getChapter, loadQuestion, type QuestionSummary } from "../data.ts";
import type { QuestionInstance } from "../questions/instance.ts";
import { markInstance } from "../questions/view.ts";
import { generateSeed, sortByLeastSeen } from "../random.ts";
import { groupBy, type ScoredQuestion, sumScores } from "../scores.ts";
import type { SavedRecord } from "../storage/records.ts";
import { recordResult } from "../storage/results.ts";
import { getRecord, listRecords, putRecord } from "../storage/store.ts";

export type Attempt = SavedRecord<"attempt"> & { id: string };

/** Returns the attempts at `paper`, newest first. Of the finished copies of one attempt, the best is first. */
export function getAttempts(paper: string): Attempt[] {
  const getScore = ({ id }: Attempt) => getRecord("handin", id)?.score ?? 0;
  return listRecords("attempt")
    .filter((attempt) => attempt.paper === paper)
    .sort((a, b) => b.started - a.started || getScore(b) - getScore(a));
}

export function findUnfinishedAttempt(paper: string): Attempt | undefined {
  return getAttempts(paper).find(({ id }) => !getRecord("handin", id));
}

/** Returns the submission of `attempt`, if it has been scored. */
export function getSubmission({ id }: Attempt): SavedRecord<"handin"> | undefined {
  const submission = getRecord("handin", id);
  return submission && !("unscored" in submission) ? submission : undefined;
}

/** Submits the attempts whose time ran out while their page was closed. One that fails to load stays pending. */
export async function submitExpiredAttempts(catalogue: Catalogue): Promise<void> {
  const expired = listRecords("attempt").filter((attempt) => attempt.deadline <= Date.now() && !getSubmission(attempt));
  await Promise.allSettled(expired.map(async (attempt) => (await LoadedAttempt.load(attempt, catalogue)).submit()));
}

export function getPaperQuestions(catalogue: Catalogue, paper: string): QuestionSummary[] {
  return catalogue.papers[paper]!.questions.map((id) => catalogue.questions.find((question) => question.id === id)!);
}

/** The exam timer starts after every question has loaded, so a slow connection costs no exam time. */
export async function startAttempt(catalogue: Catalogue, paper: string, minutes: number): Promise<Attempt> {
  const previouslyAsked = getAttempts(paper).flatMap((attempt) => attempt.asked);
  const selected = sampleQuestions(
    catalogue,
    paper,
    previouslyAsked.map(({ id }) => id),
  );
  const questions = await Promise.all(selected.map(({ id }) => loadQuestion(id)));
  const seenVariantIds = previouslyAsked.map(({ variant }) => variant);
  const asked = questions.map(({ id, variants }) => ({
    id,
    variant: sortByLeastSeen(variants, seenVariantIds)[0]!.id,
  }));
  const started = Date.now();
  if (!findUnfinishedAttempt(paper))
    putRecord("attempt", generateSeed(), { paper, started, deadline: started + minutes * MINUTE_MS, asked });
  return findUnfinishedAttempt(paper)!;
}

/** Samples `draw` questions round-robin across the chapters, least seen first. */
function sampleQuestions(catalogue: Catalogue, paper: string, seenIds: string[]): QuestionSummary[] {
  const [pool, { draw }] = [getPaperQuestions(catalogue, paper), catalogue.papers[paper]!];
  if (!draw) return pool;
  const ranked = groupBy(sortByLeastSeen(pool, seenIds), ({ section }) => getChapter(catalogue, section))
    .flatMap(([, questions]) => questions.map((question, rank) => ({ question, rank })))
    .sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, draw).map(({ question }) => question);
}

/** An attempt with its questions loaded. Excludes those that were changed or removed after it started. */
export class LoadedAttempt {
  private constructor(
    readonly attempt: Attempt,
    private readonly availableInstances: Omit<QuestionInstance, "answer">[],
  ) {}

  static async load(attempt: Attempt, catalogue: Catalogue): Promise<LoadedAttempt> {
    const remaining = attempt.asked.filter(({ id }) => catalogue.questions.some((question) => question.id === id));
    const matches = await Promise.all(
      remaining.map(async (asked) => {
        const question = await loadQuestion(asked.id);
        const variant = question.variants.find(({ id }) => id === asked.variant);
        return variant ? [{ question, variant, seed: attempt.id + question.id }] : [];
      }),
    );
    return new LoadedAttempt(attempt, matches.flat());
  }

  get instances(): QuestionInstance[] {
    return this.availableInstances.map((instance) => ({
      ...instance,
      answer: getRecord("reply", this.getRecordId(instance))?.answer ?? [],
    }));
  }

  get scoredQuestions(): ScoredQuestion[] {
    return this.instances.map((instance) => ({ question: instance.question, proportion: markInstance(instance) }));
  }

  get withdrawnCount(): number {
    return this.attempt.asked.length - this.availableInstances.length;
  }

  /** Computed from the deadline, because interval callbacks stop while a device sleeps. */
  get remainingMs(): number {
    return Math.max(0, this.attempt.deadline - Date.now());
  }

  get isOpen(): boolean {
    return this.remainingMs > 0 && !getRecord("handin", this.attempt.id);
  }

  getRecordId({ question }: Pick<QuestionInstance, "question">): string {
    return `${this.attempt.id}/${question.id}`;
  }

  isFlagged(instance: QuestionInstance): boolean {
    return getRecord("flag", this.getRecordId(instance))?.on ?? false;
  }

  submit(): void {
    const { id, deadline } = this.attempt;
    // Another tab may have erased the attempt.
    if (getSubmission(this.attempt) || !getRecord("attempt", id)) return;
    const { score, marks } = sumScores(this.scoredQuestions);
    const ended = getRecord("handin", id)?.ended ?? Math.min(Date.now(), deadline);
    putRecord("handin", id, { ended, score, marks }, ended);
    for (const instance of this.instances) {
      const reply = getRecord("reply", this.getRecordId(instance));
      // An unanswered question may only mean that time expired, so it records no result.
      if (reply?.answer.length) recordResult(instance.question, markInstance(instance), reply.at);
    }
  }
}
