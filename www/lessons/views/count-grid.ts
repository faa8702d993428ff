// The view "count-grid": a lesson's table, shaded, with a field for each count.
import { csvFormatRows, csvParseRows } from "d3-dsv";
import { html } from "lit";
import { field } from "../../element/controls.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { rampColour, textOnRamp } from "../../figures/ink.ts";
import { lessons } from "../../messages/en/lessons.ts";
import styles from "./views.css";

class CountGridView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const lines = csvParseRows(this.lab.work.source.text);
    const [header = [], ...rows] = lines;
    const most = Math.max(1, ...rows.flatMap((row) => row.slice(1).map(Number)));
    const cell = (row: string[], count: string, column: number): unknown => {
      const level = Math.max(0, Number(count) / most);
      const edit = (event: Event): void => {
        row[column] = field(event).value;
        this.lab.update({ source: { text: csvFormatRows(lines), files: [] } });
      };
      return html`<td><input type="number" min="0" placeholder="0" aria-label="${row[0]}, ${header[column]}" .value=${count} @input=${edit}
        .style=${`background:${rampColour(level, this.ink)};color:${textOnRamp(level, this.ink)}`} /></td>`;
    };
    return html`<h2><b>${this.notated("n(x,y)")}</b>: ${this.messages(lessons).figures.counts}</h2><table class="grid" aria-label="n(x,y)">
      <tr><td></td>${header.slice(1).map((label) => html`<th scope="col">${label}</th>`)}</tr>
      ${rows.map((row) => html`<tr>${row.map((text, column) => (column ? cell(row, text, column) : html`<th scope="row">${text}</th>`))}</tr>`)}</table>`;
  }
}

registerView("count-grid", CountGridView);
