// Each kind of spending needs its own papers, so that an honorarium is not asked for a BAST.
import { sum } from '../money';
import type { Voucher } from './arkas';
import { DEFAULT_CHECKLIST, type ChecklistItem } from './spj';

export const SPENDING_KINDS = {
  siplah: 'Belanja SIPLah',
  goods: 'Barang dari toko',
  capital: 'Belanja modal dari toko',
  meals: 'Makan dan minum',
  honor: 'Honorarium',
  travel: 'Perjalanan dinas',
  bill: 'Tagihan dan langganan',
  service: 'Jasa dan pemeliharaan',
};
export type SpendingKind = keyof typeof SPENDING_KINDS;
export const KIND_NAMES = Object.keys(SPENDING_KINDS) as SpendingKind[];

export type Checklists = Record<SpendingKind, readonly ChecklistItem[]>;

const needed = (id: string, label: string): ChecklistItem => ({ id, label, use: 'required' });
const ifAny = (id: string, label: string): ChecklistItem => ({ id, label, use: 'optional' });
const RECEIPT = needed('receipt', 'Nota atau Kuitansi');
const PAYMENT = [ifAny('proof', 'Bukti Pembayaran'), ifAny('taxSlip', 'Bukti Setor Pajak')];

/** An item keeps its id from kind to kind, so that its papers stay with it when a voucher's kind changes. */
export const DEFAULT_CHECKLISTS: Checklists = {
  siplah: DEFAULT_CHECKLIST,
  goods: [RECEIPT, ...PAYMENT, ifAny('photos', 'Foto Barang')],
  capital: [
    RECEIPT,
    needed('bast', 'Berita Acara Serah Terima'),
    ...PAYMENT,
    needed('photos', 'Foto Barang'),
  ],
  meals: [
    RECEIPT,
    ifAny('invitation', 'Undangan'),
    needed('attendance', 'Daftar Hadir'),
    ...PAYMENT,
    ifAny('photos', 'Foto Kegiatan'),
  ],
  honor: [
    needed('payroll', 'Daftar Penerimaan Honor'),
    ifAny('decree', 'Surat Keputusan'),
    ifAny('attendance', 'Daftar Hadir'),
    ...PAYMENT,
  ],
  travel: [
    needed('assignment', 'Surat Tugas'),
    needed('payroll', 'SPPD atau Daftar Penerimaan Transport'),
    ifAny('report', 'Laporan Perjalanan'),
    ...PAYMENT,
  ],
  bill: [needed('receipt', 'Tagihan atau Struk'), ...PAYMENT],
  service: [RECEIPT, ifAny('payroll', 'Daftar Upah'), ...PAYMENT, ifAny('photos', 'Foto Pekerjaan')],
};

/** The first that fits an account is taken. Services 0003 to 0034 pay people, and 0059 to 0063 are utilities. */
const BY_ACCOUNT: [RegExp, SpendingKind][] = [
  [/^5\.2\./, 'capital'],
  [/^5\.1\.02\.01\.01\.005[2-8]/, 'meals'],
  [/^5\.1\.02\.01\./, 'goods'],
  [/^5\.1\.02\.04\./, 'travel'],
  [/^5\.1\.02\.02\.01\.00(59|6[0-3])/, 'bill'],
  [/^5\.1\.01\.|^5\.1\.02\.02\.01\.00(0[3-9]|[12]\d|3[0-4])/, 'honor'],
];

/** The middle pair of an activity's code is its component. */
export const componentOf = (activity: string | null): string | undefined => activity?.split('.')[1];

export const isHonorarium = (activity: string | null): boolean => componentOf(activity) === '12';

/** Schools book these under many services' accounts, so only the text tells. */
const BY_TEXT: [RegExp, SpendingKind][] = [
  [/^honor/i, 'honor'],
  [/\b(tagihan|retribusi|langganan)\b/i, 'bill'],
];

function kindOfRow({ activity, account, text }: Voucher['rows'][number]): SpendingKind {
  const known = BY_ACCOUNT.find(([pattern]) => pattern.test(account ?? ''))?.[1];
  const component = componentOf(activity);
  // A repair's labour is part of the repair, whose checklist has a list of wages.
  if (known === 'honor' && component === '08') return 'service';
  return (
    known ??
    BY_TEXT.find(([pattern]) => pattern.test(text))?.[1] ??
    (component === '12' ? 'honor' : 'service')
  );
}

/** A voucher that spans accounts takes the kind that has most of its money. */
export function kindOfRows(rows: Voucher['rows']): SpendingKind {
  const totals = [...Map.groupBy(rows, kindOfRow)].map(([kind, own]) => ({
    kind,
    total: sum(own.map(({ amount }) => amount)),
  }));
  return totals.sort((a, b) => b.total - a.total)[0]?.kind ?? 'service';
}

/** Nothing is bought with these, so their vouchers have no purchase to be linked to. */
export const isBought = (kind: SpendingKind): boolean => !['honor', 'travel', 'bill'].includes(kind);
