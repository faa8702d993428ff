// What the build generates or transforms: see scripts/bundle.mjs.

/** True in the library. The pages' scripts leave out what only Node needs. */
declare const MAY_RUN_IN_NODE: boolean;

declare module "plsa:engine" {
  export default function startEngine(port: unknown): void;
  /** That function as text, for a worker. */
  export const source: string;
}

declare module "plsa:assets" {
  export type Place =
    | { file: string; url(): URL; size: number; packed: boolean }
    | { base64: string; packed: true }
    | { load(): Promise<{ default: string }>; packed: true };
  const places: Record<string, Place | undefined>;
  export default places;
}

declare module "*.css" {
  const text: string;
  export default text;
}
