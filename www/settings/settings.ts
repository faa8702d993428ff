// The number of topics, and the settings behind "More settings".

import { html, nothing } from "lit";
import { checkbox, choice, field } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { controls } from "../messages/en/core.ts";
import type { Settings } from "../state/schema.ts";
import { newSeed } from "../state/work.ts";
import styles from "./settings.css";

type NumberSetting =
  "restarts" | "maxIterations" | "tolerance" | "absoluteTolerance" | "background";

abstract class SettingView extends View {
  static override styles = styled(styles);

  override isFigure = false;
  protected set(patch: Partial<Settings>): void {
    this.lab.set("settings", patch);
  }

  /** A blank or half-typed field is no value yet. */
  protected setTyped(key: "k" | "seed", event: Event): void {
    if (field(event).value !== "") this.set({ [key]: field(event).valueAsNumber });
  }

  /** Leaves a field alone while it holds the same number, however that is being typed. */
  protected override updated(): void {
    for (const input of this.renderRoot.querySelectorAll<HTMLInputElement>("[type=number]")) {
      const value = this.lab.work.settings[input.name as NumberSetting];
      const typing =
        input.matches(":focus") && (input.value === "" || input.valueAsNumber === value);
      if (!typing) input.value = String(value ?? "");
    }
  }
}

class TopicCountView extends SettingView {
  protected draw(): unknown {
    const t = this.messages(controls);
    const { k } = this.lab.work.settings;
    return html`<div class="row spread"><label for="k"><b>${t.topics}</b></label><span class="muted small suggested" role="status">${this.lab.work.kChoice === "suggested" ? t.suggested : nothing}</span><div class="stepper">
      <button aria-label=${t.fewer} ?disabled=${k <= 1} @click=${() => this.set({ k: Math.ceil(k) - 1 })}>−</button>
      <input id="k" name="k" type="number" min="1" inputmode="numeric"
        @input=${(event: Event) => this.setTyped("k", event)} @blur=${() => this.requestUpdate()} />
      <button aria-label=${t.more} @click=${() => this.set({ k: Math.max(1, Math.floor(k) + 1) })}>+</button>
    </div></div>`;
  }
}

class SettingsView extends SettingView {
  protected draw(): unknown {
    const t = this.messages(controls);
    const { k, seed, method = "auto", beta, ...others } = this.lab.work.settings;
    const optional = (key: NumberSetting, placeholder: string, step = "1"): unknown =>
      html`<label for=${key}>${t[key]}</label><input id=${key} name=${key} type="number" min="0" step=${step}
        placeholder=${placeholder} @input=${(event: Event) => this.#setOptional(key, field(event))} />`;
    const shownBeta = beta === "auto" ? (this.lab.result?.model.beta ?? 1) : (beta ?? 1);
    const shownMethod = method === "auto" && beta !== undefined ? "fast" : method;
    const methods = [
      ["auto", t.automaticMethod],
      ["fast", t.fast],
      ["em", t.textbook],
    ] as const;
    const changed =
      method !== "auto" ||
      beta !== undefined ||
      Object.values(others).some((value) => value !== undefined);
    return html`<details><summary>${t.moreSettings}${changed ? " •" : nothing}</summary><div class="fields">
      <label for="seed">${t.seed}</label>
      <div class="pair"><button @click=${() => this.set({ seed: newSeed() })}>${t.newSeed}</button>
        <input id="seed" name="seed" type="number" min="0" @input=${(event: Event) => this.setTyped("seed", event)} /></div>
      <span>${t.method}</span>${choice(t.method, methods, shownMethod, (chosen) => this.#setMethod(chosen))}
      ${optional("restarts", t.automatic)}${optional("maxIterations", t.automatic)}
      ${optional("tolerance", t.automatic, "any")}${optional("absoluteTolerance", t.off, "any")}
      <label for="beta">${t.beta}</label>
      <div class="pair"><input id="beta" type="range" min="0.5" max="1" step="0.01" .value=${String(shownBeta)}
        @input=${(event: Event) => this.set({ beta: field(event).valueAsNumber })} />${shownBeta.toFixed(2)}</div>
      ${checkbox(t.betaAuto, beta === "auto", (auto) => this.set({ beta: auto ? "auto" : undefined }))}
      ${optional("background", t.off, "any")}${this.#seedWords()}
      ${changed ? html`<button class="link wide" @click=${() => this.lab.update({ settings: { k, seed } })}>${t.reset}</button>` : nothing}
    </div></details>`;
  }

  /** The automatic method does its own tempering, so it and a beta rule each other out. */
  #setMethod(method: Settings["method"]): void {
    this.set(method === "auto" ? { method: undefined, beta: undefined } : { method });
  }

  /** A line for each topic. */
  #seedWords(): unknown {
    const t = this.messages(controls);
    const change = (event: Event): void => {
      const lists = field(event)
        .value.split("\n")
        .map((line) =>
          line
            .split(/[,，、]/)
            .map((word) => word.trim())
            .filter(Boolean),
        )
        .filter(({ length }) => length > 0);
      this.set({ seedWords: lists.length > 0 ? lists : undefined });
    };
    const text = this.lab.work.settings.seedWords?.map((words) => words.join(", ")).join("\n");
    return html`<label class="wide" for="seed-words">${t.seedWords}</label>
      <textarea id="seed-words" class="wide" rows="2" placeholder=${t.seedWordsHint} .value=${text ?? ""} @change=${change}></textarea>`;
  }

  #setOptional(key: NumberSetting, input: HTMLInputElement): void {
    if (!input.validity.badInput)
      this.set({ [key]: input.value ? input.valueAsNumber : undefined });
  }
}

registerView("topics", TopicCountView);
registerView("settings", SettingsView);
