import type { Lab } from "../../element/lab.ts";
import { initialState, type State } from "../../element/state.ts";
import { matchNames } from "../../element/topic-names.ts";
import { FIRST_SEED, FIVE_BY_FOUR } from "../first-example.ts";

/** The state of a first visit. */
export function freshState(): State {
  return { ...initialState(FIVE_BY_FOUR), settings: { k: 2, seed: FIRST_SEED } };
}

/** The state without what is out of sight, which its user would not expect to give away. */
export function shareable({ state, current, result }: Lab): State {
  // A name that fits no present topic still holds labels from the data that it was given on.
  const named = current && result ? matchNames(state.topicNames, result.model) : state.topicNames;
  const topicNames = state.topicNames.filter((entry) => named.includes(entry));
  const { counts, text, readOptions, ...rest } = { ...state, topicNames };
  const inUse = <Input extends Partial<State["counts"]>>(input: Input): Input =>
    input.files?.length || ("example" in input && input.example) ? { ...input, text: "" } : input;
  return state.input === "counts"
    ? { ...rest, readOptions, counts: inUse(counts) }
    : { ...freshState(), ...rest, text: text && inUse(text) };
}
