// The address follows the tab and the lesson, so that Back, Forward and a copied address all work.
import type { Lab } from "../state/lab.ts";
import type { Work } from "../state/work.ts";

function fragmentOf({ tab, lesson }: Work): string {
  if (tab === "explore") return "";
  return tab === "lessons" ? `#tab=${tab}&lesson=${lesson}` : `#tab=${tab}`;
}

function write(method: "pushState" | "replaceState", fragment: string): void {
  // The offline file keeps work in the entry's state.
  if (location.hash !== fragment)
    history[method](history.state, "", location.pathname + location.search + fragment);
}

/** `follow` opens whatever the address links to. A link stays in the address until the first
 * change, after which a reload should give the changed work, and not the link again. */
export async function keepAddress(lab: Lab, follow: () => Promise<void>): Promise<void> {
  /** The work that the address stands for: none while a link is being opened. */
  let addressed: Work | undefined;

  async function arrive(): Promise<void> {
    const { hash } = location;
    await follow();
    if (location.hash === hash) addressed = lab.work;
  }

  lab.subscribe((change) => {
    if (change !== "state" || !addressed || lab.work === addressed) return;
    write("replaceState", fragmentOf(addressed));
    addressed = lab.work;
    write("pushState", fragmentOf(addressed));
  });
  addEventListener("hashchange", () => {
    addressed = undefined;
    if (!location.hash) lab.update({ tab: "explore" });
    arrive();
  });
  if (!location.hash) write("replaceState", fragmentOf(lab.work));
  await arrive();
}
