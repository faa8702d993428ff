export { chooseBeta } from "./select/choose-beta.ts";
export * from "./select/choose-k.ts";
export * from "./select/fold-in.ts";
export * from "./select/recommend.ts";
export * from "./select/stability.ts";
export * from "./select/suggest-k.ts";
export * from "./select/tempering.ts";
