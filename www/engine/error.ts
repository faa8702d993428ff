import "../messages/en/core.ts";
import { type Coded, explain } from "../messages/catalogue.ts";
import type { ErrorCode } from "./codes.ts";

/** The page adds codes of its own to this, which the package's types do not show. */
export interface Codes {
  library: ErrorCode;
}

type Problem = { code: Codes[keyof Codes] };

/** Every failure: a `code` for programs, and for bad input its place, counted from 1. */
export class PlsaError extends Error {
  declare readonly code: Codes[keyof Codes];
  declare readonly line?: number;
  declare readonly column?: number;
  /** The offending text, and its UTF-16 offsets in a source that was a string. */
  declare readonly text?: string;
  declare readonly span?: [from: number, to: number];
  /** The code and all its data as a plain object. */
  declare readonly problem: Problem;

  constructor(problem: Problem & { [detail: string]: unknown });
  constructor(problem: Problem);
  constructor(problem: Problem) {
    super(explain(problem));
    Object.assign(this, problem, { name: "PlsaError" });
    Object.defineProperty(this, "problem", { value: problem });
  }
}

export function isCancellation(error: unknown): boolean {
  return error instanceof PlsaError && error.code === "cancelled";
}

/** Anything thrown as a PlsaError, so that a view always has a sentence to show. */
export function asPlsaError(error: unknown): PlsaError {
  if (error instanceof PlsaError) return error;
  if (typeof (error as Coded | undefined)?.code === "string")
    return new PlsaError(error as Problem);
  console.error(error);
  return new PlsaError({ code: "engine-stopped", detail: String(error) });
}

/** Whether the same call may well succeed next time. */
export function isWorthRetrying({ code, problem }: PlsaError): boolean {
  return ["download-failed", "src-failed", "engine-stopped"].includes(code) || "script" in problem;
}

/** @internal */
export function checkArgument(holds: unknown, detail: string): asserts holds {
  if (!holds) throw new PlsaError({ code: "bad-argument", detail });
}
