// A table as an Excel workbook (ECMA-376), whose cells have types: in CSV, Excel takes labels such
// as 007 or MAR1 for numbers and dates. The libraries that write one do so in a single long task.
import {
  BlobReader,
  BlobWriter,
  TextReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { PlsaError } from "../engine/error.ts";
import { nextTask } from "../engine/protocol.ts";
import type { Row } from "./table.ts";
import { type FileJob, type Items, stageOf, textFile } from "./text-file.ts";

const [MOST_ROWS, LONGEST_TEXT] = [1_048_576, 32_767];
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
/** The plainest kind of archive, which every reader takes. */
const ZIP = { dataDescriptor: false, extendedTimestamp: false, useWebWorkers: false };
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

function relation(type: string, target: string): string {
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;
}

function fixedParts(sheetName: string): Record<string, string> {
  return {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="${sheetName}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
  };
}

/** What XML cannot hold is written _xHHHH_, and so is the start of text that looks like that. */
const UNWRITABLE = /[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4}_)/gu;

function cell(value: string | number): string {
  if (Number.isFinite(value)) return `<c><v>${value}</v></c>`;
  const text = `${value}`
    .slice(0, LONGEST_TEXT)
    .replace(
      UNWRITABLE,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    )
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return text ? `<c t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>` : "<c/>";
}

export async function workbookFile(name: string, rows: Items<Row>, job: FileJob): Promise<Blob> {
  if (rows.length > MOST_ROWS)
    throw new PlsaError({ code: "too-long-for-excel", limit: MOST_ROWS });
  const at = (index: number): string =>
    `<row r="${index + 1}">${rows.at(index)?.map(cell).join("")}</row>`;
  const head = `${XML}<worksheet xmlns="${MAIN}"><sheetData>`;
  const lines = await textFile(head, { length: rows.length, at }, stageOf(job, 0, 2));
  const sheet = new Blob([lines, "</sheetData></worksheet>"]);

  const zip = new ZipWriter(new BlobWriter(), { ...ZIP, signal: job.signal });
  for (const [path, xml] of Object.entries(fixedParts(name)))
    await zip.add(path, new TextReader(XML + xml));
  const onprogress = (bytes: number): Promise<void> => {
    stageOf(job, 1, 2).onProgress?.(bytes / sheet.size);
    return nextTask();
  };
  await zip.add("xl/worksheets/sheet1.xml", new BlobReader(sheet), { onprogress });
  return zip.close();
}
