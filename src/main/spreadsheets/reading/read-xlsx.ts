import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { FailureError } from '@/shared/results';
import { tidyRows, type Cell, type Sheet } from '@/shared/sheets/cells';
import { cellCountFault, damaged, positionFault, refusal, SAVE_AS } from './refusals';
import { unpackXml } from './unpack';
import { readStructure, readTabs, type SheetStructure } from './xlsx-structure';

const NO_CELLS = '<worksheet><sheetData/></worksheet>';

function toCell(value: unknown): Cell {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '####' : value.toISOString().slice(0, 10);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' || typeof value === 'number' ? value : null;
}

function toRows(data: readonly unknown[][], { faults }: SheetStructure): Cell[][] {
  const rows = data.map((row) => row.map(toCell));
  for (const {
    at: [row, column],
    text,
  } of faults) {
    while (rows.length <= row) rows.push([]);
    const cells = rows[row] ?? [];
    while (cells.length < column) cells.push(null);
    cells[column] = text;
  }
  return tidyRows(rows);
}

async function readParts(parts: Map<string, Buffer>): Promise<Sheet[]> {
  const xmlOf = (path: string): string => parts.get(path)?.toString() ?? '';
  let cells = 0;
  // Sizes are checked first, because the library fills in every empty cell up to the farthest one.
  const tabs = readTabs(xmlOf('xl/workbook.xml'), xmlOf('xl/_rels/workbook.xml.rels')).map(
    ({ path, hidden }) => {
      if (path === undefined) return null;
      const structure = readStructure(xmlOf(path));
      const [row, column] = structure.corner;
      const size = (row + 1) * (column + 1);
      const unread = positionFault(row, column) ?? cellCountFault(cells + size);
      // One sheet that is too large does not keep the user from the others.
      if (unread === null) cells += size;
      else parts.set(path, Buffer.from(NO_CELLS));
      return { hidden, structure, unread };
    },
  );
  const checked = Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }));
  return (await readXlsxFile(checked, { trim: false })).flatMap(
    ({ sheet: name, data }, index): Sheet | [] => {
      const tab = tabs[index];
      if (!tab) return [];
      const { hidden, structure, unread } = tab;
      if (unread !== null) return { name, hidden, rows: [], unread };
      const rows = toRows(data, structure);
      const hiddenRows = structure.hiddenRows.filter((row) => row < rows.length);
      return { name, hidden, rows, hiddenRows, merges: structure.merges };
    },
  );
}

export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpackXml(bytes);
  if (!parts.has('xl/workbook.xml')) {
    const kind = parts.has('content.xml') ? 'berformat OpenDocument (.ods)' : 'bukan buku kerja .xlsx';
    throw refusal(`Berkas ini ${kind}. ${SAVE_AS}`);
  }
  return readParts(parts).catch((error: unknown) => {
    throw error instanceof FailureError ? error : damaged();
  });
}
