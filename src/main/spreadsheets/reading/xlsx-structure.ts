// What read-excel-file does not tell of a workbook: its kinds of tab, merges, hidden rows and cells in error.
import { Parser } from 'saxen';
import { UNCALCULATED, type Merge } from '@/shared/sheets/cells';
import { damaged } from './refusals';

const EXCEL_ROWS = 1_048_576;

type Attributes = Partial<Record<string, string>>;
/** Rows and columns count from 0. */
type Position = [row: number, column: number];

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);
const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

function elements(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  new Parser()
    .on('openTag', (name, attributes) => {
      if (withoutPrefix(name) !== wanted) return;
      found.push(
        Object.fromEntries(Object.entries(attributes()).map(([key, value]) => [withoutPrefix(key), value])),
      );
    })
    .parse(xml);
  return found;
}

export interface Tab {
  /** The part that holds its cells. A tab that is only a chart has none. */
  path: string | undefined;
  hidden: boolean;
}

export function readTabs(workbook: string, relationships: string): Tab[] {
  const paths = new Map(
    elements(relationships, 'Relationship')
      .filter(({ Type }) => Type?.endsWith('/worksheet'))
      .map(({ Id, Target = '' }) => [Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`]),
  );
  return elements(workbook, 'sheet')
    .filter(({ name }) => name)
    .map(({ id, state = 'visible' }) => ({ path: paths.get(id), hidden: state !== 'visible' }));
}

function positionOf(address = ''): Position {
  const [, letters, number] = /^([A-Z]{1,7})([1-9]\d*)$/.exec(address) ?? [];
  if (letters === undefined) throw damaged();
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return [Number(number) - 1, column - 1];
}

export interface SheetStructure {
  /** The last row and the last column with anything in them. */
  corner: Position;
  merges: Merge[];
  hiddenRows: number[];
  /** Errors, and formulas without a result. The library reads both as empty, which would hide them. */
  faults: { at: Position; text: string }[];
}

export function readStructure(xml: string): SheetStructure {
  const sheet: SheetStructure = { corner: [-1, -1], merges: [], hiddenRows: [], faults: [] };
  let row = -1;
  let cell: { attributes: Attributes; hasFormula: boolean; value: string | null } | null = null;
  let inValue = false;

  function closeCell({ attributes: { r, t }, hasFormula, value }: NonNullable<typeof cell>): void {
    // A formula's result may well be the empty text.
    const isUncalculated = hasFormula && (value === null || (value === '' && t !== 'str'));
    if (!value && !isUncalculated) return;
    const at = positionOf(r);
    sheet.corner = [Math.max(sheet.corner[0], at[0], row), Math.max(sheet.corner[1], at[1])];
    if (isUncalculated || t === 'e') sheet.faults.push({ at, text: value || UNCALCULATED });
  }

  new Parser()
    .on('openTag', (tag, attributes) => {
      const name = withoutPrefix(tag);
      if (name === 'c') cell = { attributes: attributes(), hasFormula: false, value: null };
      else if (cell) {
        cell.hasFormula ||= name === 'f';
        inValue = name === 'v' || name === 't';
        if (inValue) cell.value ??= '';
      } else if (name === 'row') {
        const { r, hidden, ht }: Attributes = attributes();
        row = r === undefined ? row + 1 : Number(r) - 1;
        if (!(row < EXCEL_ROWS)) throw damaged();
        if (isOn(hidden) || Number(ht) === 0) sheet.hiddenRows.push(row);
      } else if (name === 'mergeCell') {
        const [first, last] = attributes().ref?.split(':') ?? [];
        if (last !== undefined) sheet.merges.push([...positionOf(first), ...positionOf(last)]);
      }
    })
    .on('text', (text) => {
      if (cell && inValue) cell.value = text;
    })
    .on('closeTag', (tag) => {
      inValue = false;
      if (!cell || withoutPrefix(tag) !== 'c') return;
      closeCell(cell);
      cell = null;
    })
    .parse(xml);
  return sheet;
}
