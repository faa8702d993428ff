// Numbers as text. English, Japanese and Chinese write them alike, so this does without Intl,
// which is slow to start.

/** A count or a total: 1,234.5. */
export function amount(value: number): string {
  return Math.abs(value) < 1 || Math.abs(value) >= 1e15
    ? significant(value)
    : grouped(value.toFixed(2));
}

/** Six significant digits, with an exponent where they would be lost among zeros. */
export function significant(value: number): string {
  const size = Math.abs(value);
  const extreme = size !== 0 && (size < 1e-6 || size >= 1e15);
  return extreme ? minus(value.toExponential(2)) : grouped(value.toPrecision(6));
}

export function fixed(value: number, digits = 2): string {
  return minus(asByHand(value).toFixed(digits));
}

/** A half such as 0.2375 is often stored a little short, and would be rounded down. */
export function asByHand(value: number): number {
  return Number(value.toPrecision(14)) * (1 + Number.EPSILON);
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(share > 0 && share < 0.0995 ? 1 : 0)}%`;
}

/** English only: "1 row", "2,000 rows". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${amount(count)} ${count === 1 ? one : many}`;
}

function minus(text: string): string {
  return text.replace(/^-/, "−");
}

/** Two decimals, or three where two would hide most of it. */
export function probability(value: number): string {
  return value.toFixed(value >= 0.0005 && value < 0.0995 ? 3 : 2);
}

/** Without trailing zeros, and with commas between the thousands. */
function grouped(digits: string): string {
  return minus(
    `${Number(digits)}`.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ",")),
  );
}

/** English only: the plural of a noun from the data. */
export function many(noun: string): string {
  return /s$|[^a-z]$/.test(noun)
    ? noun
    : `${noun.replace(/([^aeiou])y$/, "$1ie").replace(/(ch|sh|x)$/, "$1e")}s`;
}
