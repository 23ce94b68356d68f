import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { tidyRows, UNCALCULATED, type Cell, type Sheet } from '@/shared/sheets/cells';
import { checkCellCount, checkPosition, damaged, refusal, SAVE_AS } from './refusals';
import { unpackXml } from './unpack';

const EXCEL_ROWS = 1_048_576;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})(\d+)["'][^<>]*(?<!\/)>(?!\s*<\/)/g;
const ROW = /<(?:\w+:)?row\s[^<>]*?\br=["'](\d{7,})/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g;
const BARE_FORMULA =
  /<((?:\w+:)?)c\s([^<>]*)>\s*<\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)\s*(<\1v\s*\/>|<\1v><\/\1v>)?\s*<\/\1c>/g;

/** Checked first, because the library fills in every empty cell up to the farthest one. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', number] of xml.matchAll(FILLED_CELL)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    checkPosition(Number(number) - 1, column - 1);
    rows = Math.max(rows, Number(number));
    columns = Math.max(columns, column);
  }
  for (const [, number] of xml.matchAll(ROW)) if (Number(number) > EXCEL_ROWS) throw damaged();
  return rows * columns;
}

/** The library reads errors and formulas without a result as empty, which would hide them. They become text. */
function exposeErrors(xml: string): string {
  return xml
    .replace(ERROR_TYPE, '$1"str"')
    .replace(BARE_FORMULA, (cell, prefix: string, attributes: string, emptyValue?: string) =>
      emptyValue !== undefined && /\bt=["']str/.test(attributes)
        ? cell
        : `<${prefix}c ${attributes.replace(/\bt=["']\w+["']/, '')} t="str"><${prefix}v>${UNCALCULATED}</${prefix}v></${prefix}c>`,
    );
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '####' : value.toISOString().slice(0, 10);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' || typeof value === 'number' ? value : null;
}

export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpackXml(bytes);
  const workbook = parts.get('xl/workbook.xml')?.toString();
  if (workbook === undefined) {
    const kind = parts.has('content.xml') ? 'berformat OpenDocument (.ods)' : 'bukan buku kerja .xlsx';
    throw refusal(`Berkas ini ${kind}. ${SAVE_AS}`);
  }
  let cells = 0;
  for (const [name, part] of parts) {
    if (!part.includes('sheetData')) continue;
    const xml = part.toString();
    checkCellCount((cells += cellsSpanned(xml)));
    parts.set(name, Buffer.from(exposeErrors(xml)));
  }
  const checked = Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
  const sheets = await readXlsxFile(checked, { trim: false }).catch(() => {
    throw damaged();
  });
  const tags = workbook.match(/<(?:\w+:)?sheet\s[^<]*/g) ?? [];
  return sheets.map(({ sheet, data }, index) => ({
    name: sheet,
    rows: tidyRows(data.map((row) => row.map(toCell))),
    hidden: /\bstate=["'](hidden|veryHidden)/.test(tags[index] ?? ''),
  }));
}
