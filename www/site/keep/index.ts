import type { LabElement } from "../../element/element.ts";

export async function keepWork(_element: LabElement): Promise<void> {}
