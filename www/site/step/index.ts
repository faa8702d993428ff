// The "Step through" tab.
import "./fit.ts";
import "./stage.ts";
import "./traces.ts";

export const show = "step-stage full-step-fit full-traces";
