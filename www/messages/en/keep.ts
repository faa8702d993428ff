import { area } from "../catalogue.ts";

export const keep = area("keep", {
  kept: "Your work is kept on this device only.",
  notKept: "This browser would not keep your work. Save a project file under Share.",
  clear: "Clear saved work",
  cleared: "Cleared from this device.",
  earlier: (count: number) => `Earlier work (${count})`,
  untitled: "Untitled",
});
