// The changes that a school makes to its register of assets.
import { randomUUID } from 'node:crypto';
import type { AssetChange, NewAsset, UnitChanges } from '@/shared/bridge/assets';
import type { Asset, AssetSource, AssetUnit } from '@/shared/domain/books/asset-register';
import { formatDate } from '@/shared/domain/dates';
import { failureError } from '@/shared/results';
import { writeEntry, writePhoto } from '../../papers/archive/asset-files';
import type { SchoolFolder } from '../../papers/archive/school-folder';
import { claimNumbers, highestNumber } from './register-numbers';

export interface Addition extends Omit<NewAsset, 'proposed' | 'photo'> {
  source: AssetSource | null;
  photo: Uint8Array | null;
}

const newUnit = (no: number, room: string, holder: string, serial = ''): AssetUnit => ({
  no,
  room,
  holder,
  serial,
  condition: 'good',
  writeOff: null,
});

/** A proposal holds more than the register keeps of it. */
const kept = ({ voucher, purchase, date, text, amount }: AssetSource): AssetSource => ({
  voucher,
  purchase,
  date,
  text,
  amount,
});

export async function addAssets(school: SchoolFolder, additions: readonly Addition[]): Promise<void> {
  if (additions.some(({ serials, quantity }) => serials.length > quantity))
    throw failureError('invalid', 'Nomor seri lebih banyak daripada jumlah barangnya.');
  const highest = await highestNumber(school);
  for (const { id, facts, source, quantity, room, holder, serials, photo } of additions) {
    await writeEntry(school, id, async (earlier) => {
      if (earlier) return null;
      const photoName = photo && (await writePhoto(school, photo));
      const numbers = await claimNumbers(school, quantity, highest);
      const units = numbers.map((no, index) => newUnit(no, room, holder, serials[index]));
      return { state: 'registered', ...facts, source: source && kept(source), units, photo: photoName };
    });
  }
}

export async function decline(
  school: SchoolFolder,
  sources: readonly AssetSource[],
  reason: string,
): Promise<void> {
  for (const source of sources)
    await writeEntry(school, randomUUID(), () => ({ state: 'declined', source: kept(source), reason }));
}

export function removeEntry(school: SchoolFolder, id: string): Promise<void> {
  return writeEntry(school, id, (entry) => entry && { state: 'deleted' });
}

function edit(
  school: SchoolFolder,
  id: string,
  changesTo: (asset: Asset) => Partial<Asset> | Promise<Partial<Asset>>,
): Promise<void> {
  return writeEntry(school, id, async (entry) => {
    if (entry?.state !== 'registered') throw failureError('not-found', 'Aset ini sudah dihapus dari daftar.');
    const changed = { ...entry, ...(await changesTo(entry)) };
    if (changed.units.every(({ writeOff }) => !writeOff || writeOff.date >= changed.date)) return changed;
    throw failureError(
      'invalid',
      `Tanggal penghapusan tidak boleh sebelum tanggal perolehan, yaitu ${formatDate(changed.date)}.`,
    );
  });
}

export async function changeAsset(
  school: SchoolFolder,
  { id, facts, quantity, photo }: Omit<AssetChange, 'photo'> & { photo?: Uint8Array | null },
): Promise<void> {
  const highest = quantity === undefined ? 0 : await highestNumber(school);
  await edit(school, id, async ({ units }) => {
    if (units.slice(quantity ?? units.length).some(({ writeOff }) => writeOff))
      throw failureError(
        'invalid',
        'Jumlah tidak dapat dikurangi, karena unit terakhirnya sudah dihapuskan.',
      );
    const photoChange = photo !== undefined && { photo: photo && (await writePhoto(school, photo)) };
    const more = (quantity ?? 0) - units.length;
    const { room = '', holder = '' } = units.at(-1) ?? {};
    const added = more > 0 ? await claimNumbers(school, more, highest) : [];
    return {
      ...facts,
      ...photoChange,
      units: [...units.slice(0, quantity), ...added.map((no) => newUnit(no, room, holder))],
    };
  });
}

export function changeUnits(
  school: SchoolFolder,
  { id, numbers, changes }: { id: string; numbers: number[]; changes: UnitChanges },
): Promise<void> {
  return edit(school, id, ({ units }) => {
    if (!numbers.every((no) => units.some((unit) => unit.no === no)))
      throw failureError(
        'not-found',
        'Nomor register aset ini baru diubah di komputer lain. Pilih unitnya lagi.',
      );
    return { units: units.map((unit) => (numbers.includes(unit.no) ? { ...unit, ...changes } : unit)) };
  });
}

export async function renumber(school: SchoolFolder, id: string): Promise<void> {
  const highest = await highestNumber(school);
  await edit(school, id, async ({ units }) => {
    const numbers = await claimNumbers(school, units.length, highest);
    return { units: units.map((unit, index) => ({ ...unit, no: numbers[index] ?? unit.no })) };
  });
}
