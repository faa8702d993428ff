// dist/plsa-lab.js: the element, and the views that need no other file.
import "./parts.ts";
import "./element/declared-element.ts";
import "./heatmap/index.ts";
import "./likelihood/likelihood.ts";
import "./likelihood/remarks.ts";
import "./settings/settings.ts";
import "./source/counts.ts";
import "./step/index.ts";
import "./topics/cards.ts";
