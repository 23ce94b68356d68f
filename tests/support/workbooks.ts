import { strToU8, zipSync } from 'fflate';

export interface Tab {
  name?: string;
  /** A tab without rows is a chart. */
  rows?: (string | number | null)[][];
  /** Such as `B2:B4`. */
  merges?: string[];
  /** Row numbers, from 1. */
  hidden?: number[];
}

const letters = (column: number): string =>
  (column > 25 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

function sheetXml({ rows, merges = [], hidden = [] }: Tab) {
  if (!rows) return '<chartsheet/>';
  const xml = rows.map((cells, row) => {
    const filled = cells.map((value, column) => {
      const place = `r="${letters(column)}${row + 1}"`;
      if (typeof value === 'string') return `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
      return value === null ? '' : `<c ${place}><v>${value}</v></c>`;
    });
    return `<row r="${row + 1}"${hidden.includes(row + 1) ? ' hidden="1"' : ''}>${filled.join('')}</row>`;
  });
  const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  return `<worksheet><sheetData>${xml.join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

/** A workbook with what write-excel-file cannot make: hidden rows and chart tabs. */
export function workbookOf(...tabs: Tab[]) {
  const base = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const sheets = tabs.map(
    ({ name }, at) => `<sheet name="${name ?? `L${at}`}" sheetId="${at + 1}" r:id="t${at}"/>`,
  );
  const links = tabs.map(
    ({ rows }, at) =>
      `<Relationship Id="t${at}" Type="${base}/${rows ? 'work' : 'chart'}sheet" Target="t${at}.xml"/>`,
  );
  return Buffer.from(
    zipSync({
      'xl/workbook.xml': strToU8(`<workbook><sheets>${sheets.join('')}</sheets></workbook>`),
      'xl/_rels/workbook.xml.rels': strToU8(`<Relationships>${links.join('')}</Relationships>`),
      ...Object.fromEntries(tabs.map((tab, at) => [`xl/t${at}.xml`, strToU8(sheetXml(tab))])),
    }),
  );
}
