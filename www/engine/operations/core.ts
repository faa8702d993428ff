// The operations that the embed script carries.
export * from "./fit.ts";
export * from "./read.ts";
export * from "./step.ts";
