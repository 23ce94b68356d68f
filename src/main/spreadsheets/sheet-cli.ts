// `npm run -s sheet -- FILE`. It runs on the system's Node, which may be as old as 20.
import { SHEET_LIMITS, TOO_LARGE, unreadNotes } from '@/shared/sheets/cells';
import { chooseSheet } from '@/shared/sheets/layout';
import { LIST_COLUMNS, readShoppingList, type ListLine } from '@/shared/sheets/shopping-list';
import { hiddenRowsNotice, readTable, type HiddenRows } from '@/shared/sheets/table';
import { printFromFile } from './file-command';
import { readSheets } from './reading/read-sheets';
import { refusal } from './reading/refusals';

const SHOWN_MESSAGES = 20;

function firstOf(messages: string[]): string {
  const more = messages.length - SHOWN_MESSAGES;
  return [...messages.slice(0, SHOWN_MESSAGES), ...(more > 0 ? [`… dan ${more} lagi.`] : [])].join('\n');
}

/** What the app would read with no help from the user. Where it would need some, this refuses. */
export async function listOf(
  source: Uint8Array | string,
  hiddenRows?: HiddenRows,
): Promise<{ list: Pick<ListLine, 'name' | 'quantity' | 'price'>[]; notes: string[] }> {
  const sheets = await readSheets(source);
  const { index, layout, rivals } = chooseSheet(sheets, LIST_COLUMNS);
  const sheet = sheets[index];
  if (!sheet || layout.doubts.length > 0) {
    throw refusal(
      [
        ...unreadNotes(sheets),
        ...layout.doubts,
        'Beri judul Nama Barang, Jumlah dan Harga Satuan, atau tentukan kolomnya di aplikasi.',
      ].join(' '),
    );
  }
  const table = readTable(sheet, layout, LIST_COLUMNS, hiddenRows);
  if (table.hidden.length > 0 && hiddenRows === undefined) {
    throw refusal(
      `${hiddenRowsNotice(table)} Pilih --hidden-rows=read untuk ikut membacanya, atau --hidden-rows=skip untuk melewatinya.`,
    );
  }
  const { lines, skipped, doubts } = readShoppingList(table);
  const problems = lines.flatMap((line) => line.problems.map(({ cell, message }) => `${cell}: ${message}`));
  if (problems.length > 0) throw refusal(firstOf(problems));
  if (lines.length === 0) throw refusal('Tidak ada barang dengan jumlahnya di bawah judul kolom.');
  if (doubts.length > 0)
    throw refusal(`${firstOf(doubts)}\nPerbaiki berkasnya, atau periksa dan lanjutkan di aplikasi.`);
  return {
    list: lines.map(({ name, quantity, price }) => ({ name, quantity, price })),
    notes: [
      ...(layout.positions.price === undefined
        ? ['Kolom Harga Satuan tidak ditemukan, jadi harga kosong.']
        : []),
      ...unreadNotes(sheets),
      ...rivals.map((name) => `Lembar ${name} juga berisi daftar, tetapi hanya ${sheet.name} yang dibaca.`),
      ...skipped.map(({ number, text, reason }) => `Baris ${number} dilewati (${reason}): ${text}`),
    ],
  };
}

/** Resolves with the exit code. */
export function printList(file: string, hiddenRows?: HiddenRows): Promise<number> {
  return printFromFile(file, { bytes: SHEET_LIMITS.bytes, tooLarge: TOO_LARGE }, async (bytes) => {
    const { list, notes } = await listOf(bytes, hiddenRows);
    if (notes.length > 0) process.stderr.write(`${firstOf(notes)}\n`);
    return `[\n${list.map((line) => `  ${JSON.stringify(line)}`).join(',\n')}\n]`;
  });
}
