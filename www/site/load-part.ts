import type { Lab } from "../element/lab.ts";
import { PlsaError } from "../engine/error.ts";

/** Loads a part of the site on demand. If that fails it says so in the page, and gives nothing. */
export async function loadPart<Part>(
  lab: Lab,
  load: () => Promise<Part>,
): Promise<Part | undefined> {
  try {
    const part = await load();
    if (lab.error?.code === "part-missing") {
      lab.error = undefined;
      lab.notify("outcome");
    }
    return part;
  } catch (error) {
    console.error(error);
    lab.report(new PlsaError({ code: "part-missing" }));
  }
}

/** Puts off loading what the first heatmap need not wait for, until the lab's work has ended. */
export function afterFirstOutcome(lab: Lab, load: () => void): void {
  const stop = lab.subscribe((change) => {
    if (change !== "outcome" || lab.activity) return;
    stop();
    load();
  });
}
