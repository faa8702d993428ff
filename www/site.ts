// The site: the element, the views of the first screen, and the page around them.
import "./parts.ts";
import "./element/declared-element.ts";
import "./heatmap/index.ts";
import "./likelihood/likelihood.ts";
import "./likelihood/remarks.ts";
import "./settings/settings.ts";
import "./source/counts.ts";
import "./topics/cards.ts";
import { startPage } from "./page/start.ts";

startPage();
