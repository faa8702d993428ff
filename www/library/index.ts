// What `import "plsa-lab"` gives.
export type { ErrorCode } from "../engine/codes.ts";
export { PlsaError } from "../engine/error.ts";
export { setAssetsFolder } from "../engine/locate.ts";
export { Pool } from "../engine/pool.ts";
export type { JobOptions } from "../engine/run.ts";
export { explain } from "../messages/catalogue.ts";
export * from "./count-words.ts";
export { Counts, type CountsOrRows } from "./counts.ts";
export * from "./fit.ts";
export { Matrix } from "./matrix.ts";
export type * from "./model.ts";
export type * from "./read-counts.ts";
export { decodeFile, ReadCounts, readCounts } from "./read-counts.ts";
export { type DataKind, kindOf, readFiles } from "./read-files.ts";
export { readRow } from "./read-row.ts";
export * from "./select.ts";
export * from "./step.ts";
