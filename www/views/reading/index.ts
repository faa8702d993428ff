import { registerView } from "../../element/view.ts";
import { SummaryView } from "./summary.ts";

registerView("reading", SummaryView);
