export * from "./core.ts";
export * from "./select.ts";
export * from "./text.ts";
