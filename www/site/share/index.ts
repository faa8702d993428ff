import type { LabElement } from "../../element/element.ts";

export function openShare(_element: LabElement): void {}
