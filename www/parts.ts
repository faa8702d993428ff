// What the site and the embed both fetch on demand. Each `import()` becomes one script.
import { registerParts } from "./element/parts.ts";
import { setLanguageLoader } from "./messages/languages.ts";
import { registerInput } from "./state/inputs.ts";

const text = () => import("./text/index.ts");

registerInput("text", async (work, job) => (await text()).readText(work, job));

registerParts(
  { views: ["text"], load: text },
  {
    views: ["search", "detail", "groups", "passages", "fold-in"],
    load: () => import("./topics/explore.ts"),
    afterFit: true,
  },
  { views: ["map"], load: () => import("./topics/map.ts"), afterFit: true },
  {
    views: ["candidates", "scores", "sweep", "tempering", "stability"],
    load: () => import("./choose/index.ts"),
  },
  { views: ["lessons", "figure"], load: () => import("./lessons/index.ts") },
);

setLanguageLoader((language) =>
  language === "ja" ? import("./messages/ja/index.ts") : import("./messages/zh/index.ts"),
);
