// The areas that plsa-lab.js uses. Model-written, from messages/en.
export * from "./common.ts";
export * from "./controls.ts";
export * from "./embed-problems.ts";
export * from "./engine-problems.ts";
export * from "./fit-problems.ts";
export * from "./read-problems.ts";
export * from "./read-summary.ts";
export * from "./results.ts";
export * from "./step.ts";
export * from "./step-problems.ts";
