// Every code that a PlsaError of the library can have.
import type { CountsError, FitError, NotText, Problem, SettingError, StepError } from "#wasm/core";
import type { DocumentError, FileError } from "#wasm/files";
import type { SelectError } from "#wasm/select";
import type { TextError } from "#wasm/text";

type OfRust =
  | CountsError
  | DocumentError
  | FileError
  | FitError
  | NotText
  | SelectError
  | SettingError
  | StepError
  | TextError;

export type ErrorCode =
  | OfRust["code"]
  | Problem
  | "assets-not-found"
  | "bad-argument"
  | "bad-iteration"
  | "bad-symmetric-start"
  | "cancelled"
  | "download-failed"
  | "engine-stopped"
  | "file-unreadable"
  | "formulas-without-values"
  | "no-text-files"
  | "not-included"
  | "several-tables"
  | "text-files-too-large"
  | "text-too-long"
  | "unknown-seed-words"
  | "unknown-start"
  | "wasm-unavailable";
