// The base of the views that draw a stepped run.

import { range } from "d3-array";
import { nothing } from "lit";
import { View } from "../element/view.ts";
import { SteppedRun } from "../library/step.ts";
import { common } from "../messages/en/core.ts";
import type { Lab } from "../state/lab.ts";
import type { Frame } from "./frame.ts";
import { Session } from "./session.ts";
import { halfSteps, type StepState, shown } from "./state.ts";

const TOPICS_AT_FIRST = 6;
const REST_MS = 250;

const sessions = new WeakMap<Lab, Session>();

export abstract class RunView extends View {
  /** Out of sight, a view redraws only now and then, which leaves the time to those in sight. */
  protected restsUnseen = true;
  #inSight = true;
  readonly #sighting = new IntersectionObserver(
    (entries) => {
      this.#inSight = Boolean(entries.at(-1)?.isIntersecting);
    },
    { rootMargin: "-40px 0px" },
  );

  protected get session(): Session {
    const session = sessions.get(this.lab) ?? new Session(this.lab);
    sessions.set(this.lab, session);
    return session;
  }

  protected get step(): StepState {
    return this.session.step;
  }

  /** The frame to draw. Reading it is what keeps the run going. */
  get frame(): Frame | undefined {
    if (this.isConnected) {
      this.session.views.add(this);
      this.session.pull();
    }
    return this.session.refusal ? undefined : this.session.frame;
  }

  protected set(patch: Partial<StepState>): void {
    this.lab.set("step", patch);
  }

  /** Moves by half-steps. The timeline grows to hold the place. */
  protected move(by: number): void {
    const to = Math.max(0, Math.min(halfSteps(this.step) + by, 2 * SteppedRun.maxIterations));
    const iteration = Math.ceil(to / 2);
    this.set({
      iteration,
      phase: to % 2 ? "e" : "m",
      length: Math.max(iteration, this.step.length),
    });
  }

  protected shownTopics({ run: { k } }: Frame): number[] {
    return shown(this.step.topics, k, range(Math.min(k, TOPICS_AT_FIRST)));
  }

  /** By number only: given names belong to the Explore fit, which is another run. */
  protected topicName(topic: number): string {
    return this.messages(common).topic(topic + 1);
  }

  /** The views of a run share its tasks, and the first of them says what went wrong. */
  protected runProblems(): unknown {
    const { lab, session } = this;
    const [first] = session.views;
    const failed = [...session.tasks].find(({ error }) => error && error.code !== lab.error?.code);
    return first === this && failed ? this.status(failed) : nothing;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.restsUnseen && !this.#inSight) await new Promise((wake) => setTimeout(wake, REST_MS));
    super.scheduleUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sighting.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sighting.disconnect();
    if (this.lab) this.session.views.delete(this);
  }
}
