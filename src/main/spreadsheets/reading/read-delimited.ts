import Papa from 'papaparse';
import { tidyRows, SHEET_LIMITS, type Cell, type Sheet } from '@/shared/sheets/cells';
import { cellCountFault, positionFault, refusal } from './refusals';

/** In order of trust: commas also turn up in names and in `1.250,00`. */
const DELIMITERS = ['\t', ';', ',', '|'];

/** Papa's own guess wants rows of equal length, which title rows spoil. */
function guessDelimiter(text: string): string {
  const start = text.slice(0, 100_000);
  const splitRows = DELIMITERS.map(
    (delimiter) =>
      Papa.parse<string[]>(start, { delimiter, newline: '\n' }).data.filter(
        (row) => row.filter((cell) => cell.trim() !== '').length > 1,
      ).length,
  );
  return DELIMITERS[splitRows.findIndex((count) => count > 0.55 * Math.max(...splitRows))] ?? ',';
}

type Parsed = Pick<Sheet, 'rows' | 'fields'>;

/** Gives the number of the row whose quotes do not close, if there is one. */
function parse(text: string, delimiter: string, quoteChar: string): Parsed | number {
  const rows: Cell[][] = [];
  const fields: number[] = [];
  let number = 0;
  let cells = 0;
  let broken = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    // The fast mode splits the whole text before a limit can stop it.
    fastMode: false,
    step: ({ data, errors }, parser) => {
      number++;
      if (errors.length > 0) {
        broken = number;
        parser.abort();
        return;
      }
      const last = data.findLastIndex((cell) => cell.trim() !== '');
      cells += last + 1;
      const fault = last < 0 ? null : (positionFault(number - 1, last) ?? cellCountFault(cells));
      if (fault !== null) throw refusal(fault);
      if (number > SHEET_LIMITS.rows) return;
      rows.push(data.slice(0, last + 1));
      fields.push(data.length);
    },
  });
  return broken || { rows: tidyRows(rows), ...(delimiter === ',' && { fields }) };
}

/** CSV, or cells copied from a spreadsheet. Every cell stays text. */
export function readDelimited(given: string): Parsed {
  const whole = given.replace(/\r\n?/g, '\n');
  // Excel hides this line, so it does not count as a row.
  const [directive = '', declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole) ?? [];
  const text = whole.slice(directive.length);
  const delimiter = declared ?? guessDelimiter(text);
  let parsed = parse(text, delimiter, '"');
  // Copied cells are not quoted, so `"Laskar Pelangi" edisi 2` is just a name.
  if (typeof parsed === 'number' && delimiter === '\t') parsed = parse(text, delimiter, '\0');
  if (typeof parsed === 'number') {
    throw refusal(
      `Tanda petik (") di baris ${parsed} tidak berpasangan. Perbaiki, atau simpan sebagai .xlsx.`,
    );
  }
  return parsed;
}
