// The JSON that the build writes on <ml-code>, and the results of running and checking code in Python.

export interface Task {
  call: string;
  inputs: string[];
  /** A string is the path of a JSON asset that holds the value. */
  generated?: string[] | string;
}

export interface CodeConfig {
  slot: string;
  base: string;
  code: string;
  /** The setup steps. A string is the path of a JSON asset that holds one. */
  earlier?: (object | string)[];
  task?: Task;
  label?: string;
}

export interface CodeError {
  text: string;
  line: number | null;
}

export interface CheckResult {
  passed: boolean;
  inputs: string;
  answer: string;
  expected: string;
  note: string;
  error: CodeError | null;
}

export interface RunReport {
  output: string;
  error: CodeError | null;
  checks?: CheckResult[];
  mistake?: number | null;
  hints?: string[];
}
