import type { LabElement } from "../../element/element.ts";

export function openExport(_element: LabElement): void {}
