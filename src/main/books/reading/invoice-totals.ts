// The labelled amounts under an invoice's table.
import { sum } from '@/shared/domain/money';
import { squeezed } from './grid';
import { fromLeft, levelWith, type TextLine } from './text-lines';

const AMOUNT = /^-?Rp\.? ?-?(\d{1,3}(?:[.,]\d{3})+|\d+)(?:[.,](\d{1,2}|-))?\.?$/i;

/** Operators group by dots or by commas, so three digits after either are thousands. Its sign is left to its label. */
export function amountIn(word: string): number | null {
  const [, whole, cents = ''] = AMOUNT.exec(word) ?? [];
  return whole === undefined ? null : Number(`${whole.replace(/\D/g, '')}.${cents.replace('-', '')}`);
}

interface Labelled {
  /** It is squeezed. */
  label: string;
  amount: number;
}

function labelledIn(lines: readonly TextLine[]): Labelled[] {
  return lines.flatMap(({ words }, index) => {
    const last = words.at(-1);
    const amount = amountIn(last?.text ?? '');
    if (!last || amount === null) return [];
    // A note may stand to the left of the labels, so only the nearest phrase counts.
    const labels = fromLeft(levelWith(lines, index, last).flatMap(({ phrases }) => phrases))
      .filter(({ left }) => left < last.left)
      .map(({ text }) => squeezed(text.replace(last.text, '')));
    return { label: labels.findLast((label) => label !== '') ?? '', amount };
  });
}

const GRAND_TOTAL = /^(GRANDTOTAL|TOTAL(TAGIHAN|PEMBAYARAN|BAYAR)?)$/;
const VAT = /^(TOTAL)?PPN(\d|ONG|BARANG|$)/;
const SHIPPING = /ONGKIR|KIRIM/;
const PAYABLE = /(perlu|harus) dibayar|dengan nominal/i;

/** The sentence may wrap, and its amount may stand below it. */
function payableIn(lines: readonly TextLine[]): number | null {
  const at = lines.findIndex(({ text }) => PAYABLE.test(text));
  const words = at === -1 ? [] : lines.slice(at, at + 3).flatMap((line) => line.words);
  return words.map(({ text }) => amountIn(text)).find((amount) => amount !== null) ?? null;
}

/** Toko Ladang prints only the bases of shipping's taxes. That of PPh 22 is its price, and that of VAT 11/12 of it. */
function shippingIn(amounts: readonly Labelled[]): number {
  const find = (kind: RegExp): number =>
    amounts.findIndex(({ label }) => kind.test(label) && SHIPPING.test(label));
  const [stated, vatBase, price] = [/^(ONG|BIAYA)/, /^DPPNILAILAIN/, /^DPPPPH/].map(
    (kind) => amounts[find(kind)],
  );
  const next = vatBase && amounts[amounts.indexOf(vatBase) + 1];
  const vat = next && VAT.test(next.label) ? next.amount : 0;
  return (stated?.amount ?? price?.amount ?? ((vatBase?.amount ?? 0) * 12) / 11) + vat;
}

export interface InvoiceTotals {
  /** One for each invoice in the file. */
  grandTotals: number[];
  /** What a closing sentence says that the school pays. */
  payable: number | null;
  vat: number | null;
  /** With its VAT. */
  shipping: number;
  fine: number;
}

export function invoiceTotals(below: readonly TextLine[]): InvoiceTotals {
  const amounts = labelledIn(below);
  const all = (label: RegExp, among = amounts): number[] =>
    among.filter((each) => label.test(each.label)).map(({ amount }) => amount);
  const grandTotals = [all(/^GRANDTOTAL$/), all(GRAND_TOTAL)].find((found) => found.length > 0) ?? [];
  // A summary of the taxes may repeat the VAT under the total.
  const end = amounts.findIndex(({ label, amount }) => GRAND_TOTAL.test(label) && amount === grandTotals[0]);
  const vats = all(VAT, amounts.slice(0, end === -1 ? undefined : end));
  return {
    grandTotals,
    payable: payableIn(below),
    vat: vats.length > 0 ? sum(vats) : null,
    shipping: shippingIn(amounts),
    fine: sum(all(/^DENDA/)),
  };
}
