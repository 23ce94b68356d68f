import { invoke } from '@/renderer/lib/bridge';
import type { CartCodes } from '@/shared/domain/books/lists';
import { orElse } from '@/shared/results';

/** Null when the lists cannot be read, which must not stop an order. */
export type CodesByProduct = ReadonlyMap<string | null, CartCodes[]> | null;

export const CODES_UNREAD =
  'Daftar belanja di folder arsip tidak dapat dibaca, jadi kode kegiatan dari rencana tidak ikut. Periksa sendiri pemetaannya.';

export function plannedCodes(accountId: string): Promise<CodesByProduct> {
  return invoke('lists.codes', { accountId }).then((codes) => new Map(codes), orElse(null));
}
