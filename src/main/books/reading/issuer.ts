// The school's address above a cash book's table, and the signature block below it.
import type { Issuer } from '@/shared/domain/books/arkas';
import { STATIONERY_LIMITS, type Signer } from '@/shared/domain/school-paper';
import { plain, textOf, type GridRow } from './grid';

const HEAD = /^Kepala (Sekolah|Satuan|Madrasah)\b/i;
const TREASURER = /^Bendahara\b/i;
const ID = /^(?:NIP|NIPPPK|NIY|NUPTK|NIK)\b[\s.:]*(.*)/;
const FOOTER = /NPSN\s*:|Halaman\s+\d+\s+dari/i;

interface Line {
  text: string;
  left: number;
  row: number;
}

/** A sheet keeps several lines in one cell. */
function linesIn(rows: readonly GridRow[]): Line[] {
  return rows.flatMap(({ cells }, row) =>
    cells.flatMap(({ left, value }) =>
      String(value)
        .split('\n')
        .map((text) => ({ text: plain(text), left, row }))
        .filter(({ text }) => text !== '' && !FOOTER.test(text)),
    ),
  );
}

/** Names are centred under their roles, so each line belongs to the nearer role. A long name wraps. */
function signerUnder(lines: readonly Line[], role: Line | undefined, other: Line | undefined): Signer {
  if (!role || !other) return { name: '', id: '' };
  const own = lines
    .filter(({ row, left }) => row > role.row && Math.abs(left - role.left) < Math.abs(left - other.left))
    .map(({ text }) => text);
  const idAt = own.findIndex((text) => ID.test(text));
  const [name, id = ''] = [own.slice(0, idAt === -1 ? 1 : idAt).join(' '), ID.exec(own[idAt] ?? '')?.[1]];
  // A signer without a number has a dash or dots in its place.
  return {
    name: /\p{L}/u.test(name) ? name.slice(0, STATIONERY_LIMITS.line) : '',
    id: /[1-9]/.test(id) ? id.slice(0, STATIONERY_LIMITS.id) : '',
  };
}

export function issuerOf(above: readonly GridRow[], below: readonly GridRow[]): Issuer {
  const heading = textOf(above);
  const address = ['Desa ?/ ?Kecamatan', 'Kabupaten ?/ ?Kota', 'Provinsi']
    .flatMap(
      (label) => new RegExp(`^${label}[ \\t]*:[ \\t]*([^\\s:][^\\t\\r\\n]*)`, 'im').exec(heading)?.[1] ?? [],
    )
    .join(', ');
  const lines = linesIn(below);
  const [head, treasurer] = [HEAD, TREASURER].map((role) => lines.find(({ text }) => role.test(text)));
  const [place = ''] = lines.flatMap(({ text }) => /^([^,]+),\s*\d\d? \p{L}+ \d{4}$/u.exec(text)?.[1] ?? []);
  return {
    address: plain(address).slice(0, STATIONERY_LIMITS.address),
    place: place.slice(0, STATIONERY_LIMITS.line),
    head: signerUnder(lines, head, treasurer),
    treasurer: signerUnder(lines, treasurer, head),
  };
}
