// The "Step through" tab.
import "./views.ts";
import { registerView } from "../../element/view.ts";
import { Stage } from "./stage.ts";

registerView("step-stage", Stage);

export const show = "step-stage step-fit traces";
