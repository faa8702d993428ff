// What embed.html says around its element.
export * from "./share.ts";
export * from "./share-problems.ts";
