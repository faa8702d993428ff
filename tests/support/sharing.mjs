// What a user does with the Share and Export dialogs.
import { readFileSync } from "node:fs";
import { fitted } from "./host.mjs";
import { countsBox, opened } from "./page.mjs";

export async function paste(page, text) {
  await countsBox(page).fill(text);
  return fitted(page);
}

/** The work as plain data, with each file's name and text. */
export function workOf(page) {
  return page.$eval("plsa-lab", async ({ lab }) => {
    const files = [];
    const json = JSON.stringify(lab.work, (_, part) =>
      part instanceof File ? files.push(part) && part.name : part,
    );
    return { ...JSON.parse(json), files: await Promise.all(files.map((file) => file.text())) };
  });
}

/** Edits the work. The settings of a slice that the patch leaves out stay, but for the fit's. */
export const update = (page, patch) =>
  page.$eval(
    "plsa-lab",
    ({ lab }, patch) => {
      for (const name of ["display", "step", "sweep"]) {
        if (patch[name]) patch[name] = { ...lab.work[name], ...patch[name] };
      }
      lab.update(patch);
    },
    patch,
  );

export async function openDialog(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  const dialog = page.getByRole("dialog", { name });
  if (name === "Export") await dialog.locator("summary").click();
  return dialog;
}

/** The text of one of a dialog's boxes, once it is there. */
export async function boxText(dialog, name) {
  const box = await dialog.getByRole("textbox", { name, exact: true }).elementHandle();
  await dialog.page().waitForFunction((box) => box.value, box);
  return box.inputValue();
}

export async function shared(page, name = "Link") {
  const dialog = await openDialog(page, "Share");
  const text = await boxText(dialog, name);
  await page.keyboard.press("Escape");
  await page.locator("plsa-share").waitFor({ state: "detached" });
  return text;
}

export async function downloaded(dialog, button) {
  const [file] = await Promise.all([
    dialog.page().waitForEvent("download"),
    dialog.getByRole("button", { name: button }).first().click(),
  ]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

export async function pickFiles(page, button, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button }).first().click(),
  ]);
  await chooser.setFiles(files.map((file) => ({ mimeType: "application/octet-stream", ...file })));
  await opened(page);
}

export async function openProject(page, buffer) {
  await openDialog(page, "Share");
  await pickFiles(page, "Open a project…", [{ name: "project.plsa", buffer }]);
}

export async function openEarlier(page, title) {
  const list = page.getByRole("combobox", { name: /Earlier work/ });
  const option = list.locator("option", { hasText: title }).first();
  await list.selectOption(await option.getAttribute("value"));
  await opened(page);
}
