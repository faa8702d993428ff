import type { EngineProblem } from "../../engine/protocol.ts";
import { codedArea, type Wording } from "../catalogue.ts";

const wording: Wording<EngineProblem> = {
  cancelled: () => "Cancelled.",
  "engine-stopped": () =>
    "The computation stopped unexpectedly, perhaps for lack of memory. Your input is kept: try again, or with a smaller table or K.",
  "wasm-unavailable": () =>
    "WebAssembly cannot run here. It needs Chrome 111, Firefox 113, Safari 16.4 or later, and a page whose Content Security Policy allows 'wasm-unsafe-eval'.",
  "download-failed": ({ asset }) =>
    `Could not download ${asset}. Check the connection and try again.`,
  "not-included": ({ asset }) =>
    `This copy of PLSA Lab leaves out ${asset} to stay small. Use the full site for this.`,
  "bad-argument": ({ detail }) => `An argument is not of the expected kind: ${detail}`,
};

export const engineProblems = codedArea("engineProblems", wording);
