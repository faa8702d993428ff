// Views whose code is fetched when they are first shown.

interface Part {
  views: string[];
  load(): Promise<unknown>;
  /** Whether its views have nothing to show before the first fit, which then need not wait. */
  afterFit?: boolean;
}

const parts: Part[] = [];

export function registerParts(...added: Part[]): void {
  parts.push(...added);
}

/** The parts that these views still need. */
export function missingParts(views: string[]): Part[] {
  const missing = views.filter((name) => !customElements.get(`plsa-${name}`));
  return parts.filter((part) => part.views.some((name) => missing.includes(name)));
}

export function loadViews(...views: string[]): Promise<unknown> {
  return Promise.all(missingParts(views).map(({ load }) => load()));
}
