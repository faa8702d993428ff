// A log's topics by a column of its lines, such as the date of a sale.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted } from "../support/page.mjs";
import { paste, shared, workOf } from "../support/sharing.mjs";

const site = useSite();
/** Everyone buys for the garden in June, and for the stove in December. */
const lines = Array.from({ length: 14 }, (_, at) => [
  `2025-06-1${at % 2},c${at},seeds,${20 + at},secret${at}`,
  `2025-12-1${at % 2},c${at},coal,${at % 3 ? 9 : 0},secret`,
  `2025-12-1${at % 2},c${at},logs,${at % 3 ? 3 : 1},secret`,
]).flat();
/** Customers with one interest make the topics unique, and the garden the first of them. */
const pure = [
  "2025-06-10,c14,seeds,30,secret",
  "2025-12-10,c15,coal,9,secret",
  "2025-12-10,c15,logs,3,secret",
];
const LOG = ["date,customer,item,quantity,note", ...lines, ...pure].join("\n");

async function points(page) {
  const titles = page.locator("plsa-groups circle title");
  await titles.first().waitFor({ state: "attached" });
  return titles.allTextContents();
}

test("a log is grouped by date, and a link keeps that figure but no other column", async (t) => {
  const page = await site.open(t);
  await paste(page, LOG);
  await page.getByRole("combobox", { name: "Group by" }).selectOption("date");
  const found = await points(page);
  const shares = found.map((title) => Number.parseFloat(title.split(": ").at(-1)));
  assert.deepEqual(shares.map(Math.round), [100, 0, 0, 100]);
  assert.match(found[0], /^2025-06 \(n = 15\): 100%/);
  await page.getByText("Mean share of a customer–date pair").waitFor();

  const other = await site.open(t, (await shared(page)).slice(site.url.length));
  await fitted(other);
  assert.deepEqual(await points(other), found);
  assert.doesNotMatch(JSON.stringify(await workOf(other)), /secret/);
});
