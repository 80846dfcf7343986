/** From the page to the worker. The arguments and the result are JSON-encoded. */
export interface CallRequest {
  id: number;
  target: string;
  json: string;
  /** Whether the worker sends "output" messages during the call. */
  streamsOutput?: boolean;
}

/** From the worker to the page. */
export type WorkerResponse =
  | { kind: "progress"; proportion: number }
  | { kind: "ready" }
  | { kind: "failed"; cause: string }
  | { kind: "output"; id: number; text: string; line: number }
  | { kind: "result"; id: number; json: string }
  | { kind: "error"; id: number; cause: string };
