// The list of examples: one click each.
import { html } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { controls } from "../messages/en/core.ts";
import { examples } from "../messages/en/site.ts";
import styles from "./examples.css";
import { FIRST_SOURCES } from "./first-example.ts";
import { type ExampleName, exampleNames, loadExample } from "./list.ts";

class ExamplesView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(examples, controls);
    const item = (name: ExampleName): unknown => {
      const { title, summary, credit } = t.about[name];
      const translated = name === "five-by-four" ? FIRST_SOURCES[lab.language].example : name;
      const open = (): unknown =>
        lab.open(t.opening(title), async (job) => ({
          work: { ...(await loadExample(translated, job)), tab: lab.work.tab },
        }));
      return html`<li><button @click=${open}>
        <b>${title}</b> <span class="small">${summary}</span> <span class="muted small">${credit}</span></button></li>`;
    };
    return html`<ul aria-label=${t.examples}>${exampleNames.map(item)}</ul>`;
  }
}

registerView("examples", ExamplesView);
