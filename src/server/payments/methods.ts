import { MANUAL_TRANSFER } from '@/shared/domain/orders/payment';
import { fromJson } from '../db/json';
import type { Row } from '../db/tables';
import { invalid } from '../http/errors';

export interface Method {
  id: number;
  name: string;
  /** A regional method's provinces, each with its own bank and bank code. */
  regions?: readonly { id: string; name: string; other: string }[];
}

export const OPERATOR_ACCOUNT = {
  id: 7,
  name: 'Bank Latihan Nusantara',
  account_no: '0000111122223333',
  account_name: 'Operator Pasar Latihan',
};

/** In the order shown. The client marks the first as recommended. */
const METHODS: readonly Method[] = [
  { id: 2, name: 'Virtual Account Bank Latihan Nusantara' },
  { id: 3, name: 'Virtual Account Bank Latihan Sejahtera' },
  { id: 4, name: 'Virtual Account Bank Latihan Syariah' },
  {
    id: 5,
    name: 'Kode Bayar Bank Latihan Daerah',
    regions: [
      { id: '33', name: 'Kode Bayar Bank Latihan Jawa Tengah', other: '933' },
      { id: '73', name: 'Kode Bayar Bank Latihan Sulawesi Selatan', other: '973' },
    ],
  },
  { id: 6, name: 'Virtual Account Bank Latihan Digital' },
  { id: MANUAL_TRANSFER, name: 'Transfer Manual' },
];

export function methodsWire(): object[] {
  return METHODS.map(({ id, name, regions }) => ({
    id,
    name,
    info: regions ? { in_city: regions } : [],
    banks: id === MANUAL_TRANSFER ? [OPERATOR_ACCOUNT] : [],
  }));
}

/** The method that this school means. Manual transfer may come as its listed id: 1, then the bank's. */
export function methodFor(school: Row<'schools'>, pm: number, bankCode: string | null = null): Method {
  const id = String(pm) === `${MANUAL_TRANSFER}${OPERATOR_ACCOUNT.id}` ? MANUAL_TRANSFER : pm;
  const method = METHODS.find((candidate) => candidate.id === id);
  if (!method) throw invalid('pm', 'Metode pembayaran tidak dikenal.');
  if (!method.regions) return method;

  const { provinceId } = fromJson(school.address);
  const region = method.regions.find((candidate) => candidate.id === provinceId);
  if (!region || (bankCode !== null && bankCode !== region.other)) {
    throw invalid('pm', 'Metode pembayaran ini tidak tersedia di provinsi sekolah Anda.');
  }
  return { id, name: region.name };
}
