// Marks on lines stay with their lines while the text is edited.
import { least, range } from "d3-array";

interface Marks {
  skipLines?: number[];
  headerLine?: number;
}

/** A skipped line that was changed or deleted is no longer skipped. */
export function followLines<Options extends Marks>(
  options: Options,
  oldText: string,
  text: string,
): Options {
  const { skipLines, headerLine } = options;
  const isEdited = oldText !== text && oldText !== "" && text !== "";
  if (!isEdited || !(skipLines || headerLine)) return options;
  const [before, after] = [oldText.split(/\r\n?|\n/), text.split(/\r\n?|\n/)];
  const copies = (lines: string[], line: number): number[] =>
    range(1, lines.length + 1).filter((at) => lines[at - 1] === before[line - 1]);
  const follow = (line: number): number | undefined => {
    const [were, are] = [copies(before, line), copies(after, line)];
    if (are.length < were.length) return undefined;
    return are.length === were.length
      ? are[were.indexOf(line)]
      : least(are, (at) => Math.abs(at - line));
  };
  const skipped = skipLines?.flatMap((line) => follow(line) ?? []) ?? [];
  return {
    ...options,
    skipLines: skipped.length > 0 ? skipped : undefined,
    headerLine: headerLine && (follow(headerLine) ?? headerLine),
  };
}
