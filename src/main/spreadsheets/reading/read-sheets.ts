import { serialize } from 'node:v8';
import { partsOf } from '@/shared/bridge/parts';
import type { SheetOutline } from '@/shared/bridge/spreadsheets';
import { SHEET_LIMITS, TOO_LARGE, unreadNotes, type Sheet } from '@/shared/sheets/cells';
import { decodeText } from '../../storage/decode-text';
import { readDelimited } from './read-delimited';
import { refusal, SAVE_AS } from './refusals';

const WEB_PAGE = /^\s*<(\?xml|!doctype|html|head|meta|style|body|div|table)\b|^MIME-Version:/i;
/** A table after a heading or a line of text. In a CSV's own cell, a delimiter or a quote would come first. */
const WEB_TABLE = /^(\s*<[a-z!][^]*?|[^,;|\t"]*?)<table\b/i;

function textSheet(text: string): Sheet[] {
  if (WEB_PAGE.test(text) || WEB_TABLE.test(text)) {
    throw refusal(`Berkas ini sebenarnya halaman web (HTML atau XML), apa pun namanya. ${SAVE_AS}`);
  }
  // oxlint-disable-next-line no-control-regex -- these never occur in text
  if (/^%PDF|[\x00-\x08]/.test(text.slice(0, 4096))) {
    throw refusal(
      'Berkas ini bukan lembar kerja. Pilih berkas .xlsx atau CSV. Jika ini CSV, simpan ulang sebagai CSV UTF-8.',
    );
  }
  return [{ name: 'Lembar 1', ...readDelimited(text) }];
}

/** The content decides the format, since a file's name often lies. */
async function fileSheets(bytes: Buffer): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  if (/^504b0[35]0[46]$/.test(signature)) return (await import('./read-xlsx')).readXlsx(bytes);
  if (signature !== 'd0cf11e0') return textSheet(decodeText(bytes, 'windows-1252'));
  throw refusal(
    bytes.includes('EncryptedPackage', 0, 'utf16le')
      ? 'Berkas ini dikunci dengan kata sandi. Buka di Excel, lalu simpan salinannya tanpa kata sandi.'
      : `Berkas ini berformat Office lama (.xls). ${SAVE_AS}`,
  );
}

/** A file's bytes, or pasted text, as at least one sheet with something in it. */
export async function readSheets(source: Uint8Array | string): Promise<Sheet[]> {
  if (source.length > SHEET_LIMITS.bytes) throw refusal(TOO_LARGE);
  const sheets =
    typeof source === 'string'
      ? textSheet(source)
      : await fileSheets(Buffer.from(source.buffer, source.byteOffset, source.length));
  if (sheets.every(({ rows }) => rows.length === 0))
    throw refusal(unreadNotes(sheets)[0] ?? 'Berkas ini kosong.');
  return sheets.filter(({ rows, unread }) => rows.length > 0 || unread !== undefined);
}

/** Main only passes the rows on, so it gets them as bytes and unpacks one part at a time. */
export async function readSheetsInParts(
  source: Uint8Array | string,
): Promise<{ sheets: SheetOutline[]; parts: Uint8Array[] }> {
  const sheets = await readSheets(source);
  return {
    sheets: sheets.map(({ rows, ...sheet }) => ({ ...sheet, rowCount: rows.length })),
    parts: partsOf(sheets.flatMap(({ rows }) => rows)).map((part) => serialize(part)),
  };
}
