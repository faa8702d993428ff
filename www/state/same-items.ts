/** Whether two lists hold the very same things. A work is never mutated, so that shows a change. */
export function sameItems(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  const same = (item: unknown, at: number): boolean => Object.is(item, b[at]);
  return a.length === b.length && Array.prototype.every.call(a, same);
}
