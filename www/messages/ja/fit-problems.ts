import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const fitProblems: Pack["fitProblems"] = {
  "bad-k": ({ limit }) => `トピック数は 1 から ${amount(limit)} までの整数にしてください。`,
  "model-too-large": ({ limit, largest }) =>
    `この表で使えるトピックは ${amount(largest)} 個までです。(行数 + 列数) × K の上限は ${amount(limit)} です。`,
  "bad-seed": ({ limit }) => `シードは 0 から ${amount(limit)} までの整数にしてください。`,
  "bad-method": () => '推定法は "fast" か "em" にしてください。',
  "bad-restarts": ({ limit }) => `初期値の数は 1 から ${amount(limit)} までの整数にしてください。`,
  "bad-max-iterations": ({ limit }) =>
    `反復の上限は 0 から ${amount(limit)} までの整数にしてください。`,
  "bad-tolerance": () => "相対許容誤差は 0 以上の数にしてください。",
  "bad-absolute-tolerance": () => "絶対許容誤差は 0 以上の数にしてください。",
  "bad-beta": () => "β は 0.001 から 1 までの数にしてください。",
  "bad-start-shape": ({ rows, columns, k }) =>
    `初期値には、${amount(rows)} 行 ${amount(k)} 列の P(z|x) と、${amount(k)} 行 ${amount(columns)} 列の P(y|z) が必要です。`,
  "bad-start-value": ({ table, line, column }) =>
    `初期値の ${table} の ${line} 行 ${column} 列は、0 以上の数にしてください。`,
  "empty-start-row": ({ table, line }) =>
    `初期値の ${table} の ${line} 行目はすべて 0 なので、合計を 1 にできません。`,
  "impossible-start": ({ line, column }) =>
    `この初期値では ${line} 行 ${column} 列の度数の確率が 0 になります。EM では、0 はいつまでも 0 のままです。`,
  "k-above-table-size": ({ k, enough }) =>
    `この表は ${amount(enough)} 個のトピックで完全に再現できるため、${amount(k)} 個のトピックはデータからは定まりません。シードを変えると、同じだけよく当てはまる別のトピックが得られます。`,
};
