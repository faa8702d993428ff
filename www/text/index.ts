// The "Text" input, which loads when it is first used.
import "./box.ts";

export { readText } from "./input.ts";
