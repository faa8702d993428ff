// Links name a page by its number, so no number may change.
export const [GUIDE, EXERCISE] = [8, 9];
