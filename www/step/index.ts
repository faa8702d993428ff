// The views of a stepped run. Several in one element share it.
import { registerView } from "../element/view.ts";
import { StepDataView } from "./data.ts";
import { FitView } from "./fit.ts";
import { StepView } from "./step.ts";
import { TracesView } from "./traces.ts";

registerView("step", StepView);
registerView("step-data", StepDataView);
registerView("step-fit", FitView);
registerView("traces", TracesView);
