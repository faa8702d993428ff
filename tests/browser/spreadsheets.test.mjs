// Other programs at either end: what they copy is pasted here, and what is exported opens there.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { csvParseRows } from "d3-dsv";
import ExcelJS from "exceljs";
import { fit, readCounts } from "../../dist/plsa.js";
import { findOnPath, launchChromium } from "../../scripts/browser.mjs";
import { useSite } from "../support/browser.mjs";
import { countsBox, fitted } from "../support/page.mjs";
import { downloaded, openDialog, paste } from "../support/sharing.mjs";

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), "plsa-sheets-"));
after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
const lacking = (...commands) => commands.find((command) => !findOnPath([command]));
const needs = (...commands) => ({
  skip: lacking(...commands) && `NO ${lacking(...commands)} HERE`,
});

const TABLE = "id,茶,cake,bolt\n=1+1,6,2,0\n007,3,1,1\nお菓子,0,1,8";
const model = await fit(await readCounts(TABLE), { k: 2, seed: 1 });

async function exported(t, button) {
  const page = await site.open(t);
  await paste(page, TABLE);
  return (await downloaded(await openDialog(page, "Export"), button)).buffer;
}

/** `rows` has a row's label first, and its two shares somewhere after. */
function assertHoldsShares(rows, labels) {
  for (const [x, label] of labels.entries()) {
    const cells = rows.find(([first]) => first === label)?.slice(1) ?? [];
    const isThere = (share) => cells.some((cell) => cell !== "" && Math.abs(cell - share) < 1e-9);
    assert.ok(model.pzGivenX.row(x).every(isThere), `${label}: ${cells}`);
  }
}

test("ExcelJS opens the workbook", async (t) => {
  const workbook = await new ExcelJS.Workbook().xlsx.load(await exported(t, /workbook/i));
  assert.ok(workbook.worksheets.length > 5);
  const rows = workbook.worksheets[0].getSheetValues().map((row) => row.slice(1));
  assertHoldsShares(rows.filter(Boolean), model.rowLabels);
});

test("LibreOffice opens the workbook, and labels stay text", needs("soffice"), async (t) => {
  writeFileSync(join(folder, "topics.xlsx"), await exported(t, /workbook/i));
  const utf8 = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false";
  execFileSync("soffice", [profile, "--headless", "--convert-to", utf8, "topics.xlsx"], {
    cwd: folder,
  });
  assertHoldsShares(
    csvParseRows(readFileSync(join(folder, "topics.csv"), "utf8")),
    model.rowLabels,
  );
});

test(
  "cells copied in LibreOffice are pasted as their table",
  needs("soffice", "Xvfb", "xdotool"),
  async (t) => {
    const workbook = new ExcelJS.Workbook();
    const sheet = workbook.addWorksheet("Sales");
    sheet.addRows([
      ["Shop", "tea", "菓子", "Total"],
      ["cafe", 1250, 40, 1290],
      ['the "Inn"', null, 7, 7],
      ["depot", 3, 2, 5],
      ["Total", 1253, 49, 1302],
    ]);
    sheet.getColumn(2).numFmt = "#,##0";
    await workbook.xlsx.writeFile(join(folder, "sales.xlsx"));

    const screen = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(screen.stdout, "data");
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, LC_ALL: "C.UTF-8" };
    const options = { env, cwd: folder, stdio: "ignore", detached: true };
    const calc = spawn(
      "soffice",
      [profile, "--nologo", "--norestore", "--view", "sales.xlsx"],
      options,
    );
    const browser = await launchChromium([], { env, headless: false });
    t.after(async () => {
      await browser.close();
      process.kill(-calc.pid, "SIGKILL");
      screen.kill();
    });
    const page = await browser.newPage({ locale: "en-US" });
    await page.goto(site.url);
    await fitted(page);

    // Calc takes keys only some time after its window has appeared.
    const keys = ["windowfocus", "key", "--delay", "100", "ctrl+Home", "ctrl+shift+End", "ctrl+c"];
    for (
      let tries = 0;
      tries < 60 && !(await countsBox(page).inputValue()).includes("depot");
      tries++
    ) {
      spawnSync("xdotool", ["search", "--onlyvisible", "--name", "sales.xlsx", ...keys], { env });
      await countsBox(page).selectText();
      await page.keyboard.press("Control+V");
      await page.waitForTimeout(1000);
    }
    await fitted(page);
    const table = await page.$eval("plsa-lab", ({ lab: { data } }) => [
      data.counts.rowLabels,
      data.counts.columnLabels,
      data.counts.toArray(),
    ]);
    assert.deepEqual(table, [
      ["cafe", 'the "Inn"', "depot"],
      ["tea", "菓子"],
      [
        [1250, 40],
        [0, 7],
        [3, 2],
      ],
    ]);
  },
);
