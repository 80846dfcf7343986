// What the task's badge shows.
import type { Scene } from "./types.ts";
import type { TaskStatus } from "./view/scene.ts";

export class TaskProgress implements TaskStatus {
  readonly #solvedParts = new Set<number>();
  isSolved = false;

  get solvedCount(): number {
    return this.#solvedParts.size;
  }

  /** Until the values have settled, a scene can withdraw "Done" but cannot earn anything. */
  update({ solved, part }: Scene["task"], isSettled: boolean): void {
    this.isSolved = solved && (isSettled || this.isSolved);
    if (solved && isSettled && part) this.#solvedParts.add(part[0]);
  }

  reset(): void {
    this.#solvedParts.clear();
  }
}
