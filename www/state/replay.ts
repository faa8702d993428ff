// Watching EM learn: real iterations from a noisy start, shown in place of the fit for a few seconds.
import { fit } from "../library/fit.ts";
import type { Model } from "../library/model.ts";
import type { Lab } from "./lab.ts";
import type { Job } from "./task.ts";

export interface Replay {
  model: Model;
  iteration: number;
}

/** The iterations that each frame adds. The first few change the most. */
const STRIDES = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 6, 8, 12];
const [FIRST_FRAME_MS, FRAME_MS] = [800, 220];
/** How much of the fit's P(z|x) is in the start, so that the run numbers its topics the same. */
const NUDGE = 0.3;
/** In non-zero cells times topics. Beyond this it would take more than a few seconds. */
const MOST_WORK = 5e7;

export function canReplay({ current, result }: Lab): boolean {
  if (!current || !result) return false;
  const { k } = result.model;
  return k > 1 && result.data.counts.sparse.values.length * k <= MOST_WORK;
}

export async function replay(lab: Lab, job: Job): Promise<void> {
  const { result } = lab;
  if (!result) return;
  const { k, seed, pzGivenX } = result.model;
  const run = (more: object): Promise<Model> =>
    fit(result.data.counts, { k, seed, method: "em", restarts: 1, tolerance: 0, ...more, ...job });
  const noise = await run({ maxIterations: 0 });
  const data = noise.pzGivenX.data.map(
    (share, at) => (1 - NUDGE) * share + NUDGE * (pzGivenX.data[at] as number),
  );
  let model = await run({ start: { ...noise, pzGivenX: { ...pzGivenX, data } }, maxIterations: 0 });
  let iteration = 0;
  const isWanted = (): boolean => !job.signal?.aborted && lab.current && lab.result === result;
  job.signal?.addEventListener("abort", () => lab.showReplay(undefined));
  try {
    for (const stride of STRIDES) {
      if (!isWanted()) return;
      lab.showReplay({ model, iteration });
      const pause = new Promise((resolve) =>
        setTimeout(resolve, iteration ? FRAME_MS : FIRST_FRAME_MS),
      );
      [model] = await Promise.all([run({ start: model, maxIterations: stride }), pause]);
      iteration += stride;
    }
  } finally {
    if (!job.signal?.aborted) lab.showReplay(undefined);
  }
}
