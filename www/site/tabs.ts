// Each tab loads when it is first opened. Its module registers views, and says which to `show`.

export const TABS = {
  explore: async () => ({
    show: "sources topics settings search heatmap ranked-words likelihood groups fold-in",
  }),
  step: () => import("./step/index.ts"),
  choose: () => import("./choose/index.ts"),
  lessons: () => import("./lessons/index.ts"),
} satisfies Record<string, () => Promise<{ show: string }>>;

export type Tab = keyof typeof TABS;

declare module "../element/state.ts" {
  interface State {
    tab?: Tab;
  }
}
