import type { Reader } from "../../element/inputs.ts";

declare module "../../element/state.ts" {
  interface State {
    text?: object;
  }
}

export const readText: Reader = async () => undefined;
