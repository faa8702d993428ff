// Takes out of the embed's module the code that only words a crash. Nothing prints those words.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** Panics, which end in a trap anyway; and serde's complaints about an argument's type, which the
 * embed's own views never cause, and which alone bring in the formatting of floats. */
const WORDING =
  /::panicking::|_fail(ed)?\b|capacity_overflow|handle_(alloc_)?error|::invalid_(type|value|length)|de::Unexpected|fmt::Debug/;

const path = process.argv[2] ?? "";
const module = binaryen.readBinary(readFileSync(path));
for (let index = 0; index < module.getNumFunctions(); index++) {
  const pointer = module.getFunctionByIndex(index);
  const { name, body } = binaryen.getFunctionInfo(pointer);
  // @ts-expect-error: binaryen's types leave out this class.
  if (body && WORDING.test(name)) binaryen.Function.setBody(pointer, module.unreachable());
}
writeFileSync(path, module.emitBinary());
