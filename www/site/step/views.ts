// The embed's three views under the same names, with what the embed has no room for.
import { registerView } from "../../element/view.ts";
import { SiteFitView } from "./fit.ts";
import { SiteStepView } from "./step.ts";
import { SiteTracesView } from "./traces.ts";

registerView("step", SiteStepView);
registerView("step-fit", SiteFitView);
registerView("traces", SiteTracesView);
