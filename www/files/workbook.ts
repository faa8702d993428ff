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

export interface Sheet {
  name: string;
  rows: Items<Row>;
}

function relations(targets: [type: string, target: string][]): string {
  const each = targets.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

const sheetPath = (at: number): string => `worksheets/sheet${at + 1}.xml`;

function fixedParts(sheets: Sheet[]): Record<string, string> {
  const types = sheets.map(
    (_, at) => `<Override PartName="/xl/${sheetPath(at)}" ContentType="${TYPE}.worksheet+xml"/>`,
  );
  const list = sheets.map(
    ({ name }, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  return {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(sheets.map((_, at) => ["worksheet", sheetPath(at)])),
  };
}

/** A, B, … Z, AA, AB, … */
function columnName(column: number): string {
  const letter = String.fromCharCode("A".charCodeAt(0) + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** What XML cannot hold is written _xHHHH_, and so is the start of text that looks like that. */
const UNWRITABLE = /[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4}_)/gu;

/** The standard lets a cell leave out its `place`, but some readers need it. */
function cell(value: string | number, place: string): string {
  if (Number.isFinite(value)) return `<c r="${place}"><v>${value}</v></c>`;
  const text = `${value}`
    .slice(0, LONGEST_TEXT)
    .replace(
      UNWRITABLE,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    )
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return text
    ? `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`
    : "";
}

export async function workbookFile(sheets: Sheet[], job: FileJob): Promise<Blob> {
  if (sheets.some(({ rows }) => rows.length > MOST_ROWS)) {
    throw new PlsaError({ code: "too-long-for-excel", limit: MOST_ROWS });
  }
  const zip = new ZipWriter(new BlobWriter(), { ...ZIP, signal: job.signal });
  for (const [path, xml] of Object.entries(fixedParts(sheets)))
    await zip.add(path, new TextReader(XML + xml));
  for (const [at, { rows }] of sheets.entries()) {
    const stage = (half: number): FileJob => stageOf(job, 2 * at + half, 2 * sheets.length);
    const sheet = await sheetXml(rows, stage(0));
    const onprogress = (bytes: number): Promise<void> => {
      stage(1).onProgress?.(bytes / sheet.size);
      return nextTask();
    };
    await zip.add(`xl/${sheetPath(at)}`, new BlobReader(sheet), { onprogress });
  }
  return zip.close();
}

async function sheetXml(rows: Items<Row>, job: FileJob): Promise<Blob> {
  const at = (index: number): string => {
    const cells = rows
      .at(index)
      ?.map((value, column) => cell(value, columnName(column) + (index + 1)));
    return `<row r="${index + 1}">${cells?.join("")}</row>`;
  };
  const lines = await textFile(
    `${XML}<worksheet xmlns="${MAIN}"><sheetData>`,
    { length: rows.length, at },
    job,
  );
  return new Blob([lines, "</sheetData></worksheet>"]);
}
