// What the build generates or transforms: see scripts/bundle.mjs.

declare module "plsa:engine" {
  export default function startEngine(port: unknown): void;
}

declare module "plsa:assets" {
  export type Place =
    | { url: URL; size: number; packed: boolean }
    | { base64: string; packed: true }
    | { load(): Promise<{ default: string }>; packed: true };
  const places: Record<string, Place | undefined>;
  export default places;
}

declare module "*.css" {
  const text: string;
  export default text;
}
