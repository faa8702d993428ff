export const show = "";
