// The taxes in a cash book, which writes each as a pair of rows: `Terima …` when collected, and `Setor …` when paid in.
import type { Day } from '../dates';
import type { Rupiah } from '../money';
import { isVatOf, withoutDashes, type CashRow, type Voucher } from './arkas';

export interface TaxEntry {
  date: Day;
  /** It is empty when more than one voucher could be the taxed one. */
  voucherNo: string;
  kind: string;
  text: string;
  isByOperator: boolean;
  collected: Rupiah;
  paidIn: Rupiah;
}

const VERB = /^(Terima|Setor)\s+/i;
const KIND = /^(?:PPN|PPh\s*(?:Pasal\s*)?(\d+)(?:\s*(?:ayat\s*)?\(2\))?|SSPD|Pajak Daerah)(?!\w)\s*/i;
const OPERATOR = /\s*\(Transaksi SIPLah\)$/i;

/** `Setor Tunai` and funds received begin alike, and have neither an activity nor a tax's name. */
const isTax = ({ voucher, activity, text }: CashRow): boolean =>
  voucher === null && VERB.test(text) && (activity !== null || KIND.test(text.replace(VERB, '')));

function kindOf(text: string): string {
  const [written, article] = KIND.exec(text) ?? [];
  if (article) return `PPh ${article}`;
  if (written === undefined) return OPERATOR.test(text) ? 'PPN' : 'Pajak lain';
  return /^PPN/i.test(written) ? 'PPN' : 'Pajak daerah';
}

function taxedVoucher(
  { date, activity, moneyIn }: CashRow,
  vouchers: readonly Voucher[],
  kind: string,
): Voucher | null {
  const [only, another] = vouchers.filter(
    (voucher) =>
      voucher.date === date &&
      voucher.rows.some((row) => row.activity === activity) &&
      (kind !== 'PPN' || isVatOf(voucher, moneyIn)),
  );
  return only && !another && moneyIn > 0 ? only : null;
}

/** A pair of one day is one entry. A tax that is paid in on a later day is an entry of its own. */
export function taxesIn(rows: readonly CashRow[], vouchers: readonly Voucher[]): TaxEntry[] {
  const entries: (Omit<TaxEntry, 'voucherNo'> & { voucher: Voucher | null })[] = [];
  for (const row of rows.filter(isTax)) {
    const { date, moneyIn: collected, moneyOut: paidIn } = row;
    if (collected === 0 && paidIn === 0) continue;
    const written = row.text.replace(VERB, '');
    const [kind, text] = [kindOf(written), written.replace(KIND, '').replace(OPERATOR, '')];
    const pair = entries.find(
      (entry) =>
        entry.date === date &&
        entry.kind === kind &&
        entry.text === text &&
        entry.collected === paidIn &&
        entry.paidIn === collected &&
        entry.collected !== entry.paidIn,
    );
    const voucher = taxedVoucher(row, vouchers, kind);
    const entry = pair ?? {
      date,
      voucher,
      kind,
      text,
      isByOperator: OPERATOR.test(written),
      collected: 0,
      paidIn: 0,
    };
    if (!pair) entries.push(entry);
    entry.collected += collected;
    entry.paidIn += paidIn;
    entry.voucher ??= voucher;
  }
  return entries.map(({ voucher, text, ...entry }) => ({
    ...entry,
    voucherNo: voucher?.no ?? '',
    // Some books write no more than the rate.
    text:
      /\p{L}/u.test(text) || !voucher ? text : `${withoutDashes(voucher.rows[0]?.text ?? '')} ${text}`.trim(),
  }));
}
