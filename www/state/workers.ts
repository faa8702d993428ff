// All labs of a page share their workers, which end when the last lab goes to sleep.
import { Pool } from "../engine/pool.ts";

export const pool = new Pool();
/** For long work such as a sweep over K, so that the next fit does not queue behind it. */
export const backgroundPool = new Pool();

const users = new Set<object>();

export function useWorkers(user: object): void {
  users.add(user);
}

export function releaseWorkers(user: object): void {
  if (!users.delete(user) || users.size > 0) return;
  pool.close();
  backgroundPool.close();
}
