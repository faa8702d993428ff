import { choice } from "../element/controls.ts";
import { messages } from "../messages/catalogue.ts";
import { step } from "../messages/en/core.ts";
import { NOTATIONS, notated } from "../messages/notation.ts";
import type { Lab } from "../state/lab.ts";

export function notationSwitch(lab: Lab): unknown {
  return choice(
    messages(step, lab.language).notation,
    NOTATIONS.map((notation) => [notation, notated("x, y", notation)] as const),
    lab.work.display.notation,
    (notation) => lab.set("display", { notation }),
  );
}
