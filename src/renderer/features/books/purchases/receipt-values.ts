// What the form for a purchase holds, as it was typed.
import { z } from 'zod';
import { REQUIRED } from '@/shared/api/inputs';
import { UNNAMED_SOURCE } from '@/shared/domain/books/arkas';
import type { Invoice } from '@/shared/domain/books/invoice';
import {
  formatAmountOf,
  lineTotal,
  parseQuantity,
  RECEIPT_LIMITS,
  receiptTotal,
  type Receipt,
  type ReceiptLine,
} from '@/shared/domain/books/receipt';
import type { SpentItem } from '@/shared/domain/books/spent-items';
import type { BookedVoucher } from '@/shared/domain/books/vouchers';
import type { Day } from '@/shared/domain/dates';
import { formatNumber, formatRupiah, MAX_RUPIAH, parseRupiah, sum, type Rupiah } from '@/shared/domain/money';

const text = z.string();

export const receiptValues = z.object({
  id: z.uuid(),
  date: text.nullable(),
  seller: text,
  receiptNo: text,
  orderNo: text,
  funding: text.nullable(),
  isPaid: z.boolean(),
  lines: z.array(z.object({ key: text, text, quantity: text, unit: text, price: text })),
  tax: text,
  isTaxIncluded: z.boolean(),
  discount: text,
  scans: z.array(z.object({ handle: text, name: text, item: text })),
  /** The invoice that filled the form in, which is shown beside it. */
  invoice: z.object({ handle: text, total: z.int(), doubts: z.array(text) }).nullable(),
});
export type ReceiptValues = z.infer<typeof receiptValues>;
export type TypedLine = ReceiptValues['lines'][number];

export const blankLine = (): TypedLine => ({
  key: crypto.randomUUID(),
  text: '',
  quantity: '1',
  unit: '',
  price: '',
});

const typedLine = ({ text: name, quantity, unit, price }: ReceiptLine): TypedLine => ({
  ...blankLine(),
  text: name.slice(0, RECEIPT_LIMITS.text),
  quantity: formatAmountOf({ quantity }),
  unit,
  price: formatNumber(price),
});

const typedMoney = (amount: Rupiah | null): string => (amount ? formatNumber(amount) : '');

export function blankValues(date: Day): ReceiptValues {
  return {
    id: crypto.randomUUID(),
    date,
    seller: '',
    receiptNo: '',
    orderNo: '',
    funding: null,
    isPaid: true,
    lines: [blankLine()],
    tax: '',
    isTaxIncluded: true,
    discount: '',
    scans: [],
    invoice: null,
  };
}

export function valuesOf(id: string, receipt: Receipt): ReceiptValues {
  const { lines, tax, discount } = receipt;
  return {
    ...blankValues(receipt.date),
    ...receipt,
    id,
    lines: lines.map(typedLine),
    tax: typedMoney(tax),
    discount: typedMoney(discount),
  };
}

/** An item whose quantity is not known stands as one amount. */
export function fromVoucher(
  { date, ref, siplahVat, schoolVat }: BookedVoucher,
  items: readonly SpentItem[],
): ReceiptValues {
  return {
    ...blankValues(date),
    funding: ref.source === UNNAMED_SOURCE ? null : ref.source,
    lines: items
      .filter(({ total }) => (total ?? 0) > 0)
      .map((item) =>
        typedLine({
          text: item.text,
          quantity: item.quantity ?? 1,
          unit: item.unit ?? '',
          price: item.price ?? item.total ?? 0,
        }),
      ),
    tax: typedMoney(siplahVat ?? schoolVat),
  };
}

/** The figures stay as printed. A line that its price and quantity do not give is kept as one amount. */
export function fromInvoice(invoice: Invoice, handle: string): Partial<ReceiptValues> {
  const { date, seller, invoiceNo, orderNo, isProforma, total, tax, doubts } = invoice;
  const lines = invoice.lines
    .filter((line) => line.quantity > 0)
    .map((line) => (lineTotal(line) === line.total ? line : { ...line, quantity: 1, price: line.total }));
  return {
    date,
    seller: seller?.slice(0, RECEIPT_LIMITS.name) ?? '',
    receiptNo: invoiceNo?.slice(0, RECEIPT_LIMITS.name) ?? '',
    orderNo,
    isPaid: !isProforma,
    lines: lines.length > 0 ? lines.map((line) => typedLine({ ...line, unit: '' })) : [blankLine()],
    tax: typedMoney(tax),
    isTaxIncluded: true,
    discount: typedMoney(Math.max(0, sum(lines.map(lineTotal)) - total)),
    invoice: { handle, total, doubts },
  };
}

export const isBlank = (line: TypedLine): boolean => line.text.trim() === '' && line.price.trim() === '';

/** Gives the receipt as far as it can be read, and what keeps it from being saved, by each field's path. */
export function readValues(values: ReceiptValues): { receipt: Receipt; errors: Record<string, string> } {
  const errors: Record<string, string> = {};
  function money(path: string, typed: string): Rupiah {
    const parsed = parseRupiah(typed);
    if (!parsed.ok) errors[path] = parsed.message;
    return parsed.ok ? parsed.amount : 0;
  }
  const lines = values.lines.flatMap((line, index) => {
    if (isBlank(line)) return [];
    const quantity = parseQuantity(line.quantity);
    if (line.text.trim() === '') errors[`lines.${index}.text`] = REQUIRED;
    if (quantity === null) errors[`lines.${index}.quantity`] = 'Misalnya 3 atau 2,5';
    return {
      text: line.text,
      quantity: quantity ?? 0,
      unit: line.unit,
      price: money(`lines.${index}.price`, line.price),
    };
  });
  const { date, seller, receiptNo, orderNo, funding, isPaid, isTaxIncluded } = values;
  const tax = values.tax.trim() === '' ? null : money('tax', values.tax);
  const discount = values.discount.trim() === '' ? 0 : money('discount', values.discount);
  const receipt = {
    date: date ?? '',
    seller,
    receiptNo,
    orderNo,
    funding,
    isPaid,
    lines,
    tax,
    isTaxIncluded,
    discount,
  };
  const total = receiptTotal(receipt);
  if (date === null) errors.date = REQUIRED;
  else if (!/^20\d\d/.test(date)) errors.date = 'Periksa tahunnya.';
  if (seller.trim() === '') errors.seller = REQUIRED;
  if (lines.length === 0) errors['lines.0.text'] = REQUIRED;
  if (total < 0) errors.discount = 'Potongan melebihi jumlah belanja.';
  else if (total > MAX_RUPIAH) errors['lines.0.price'] = `Jumlah paling besar ${formatRupiah(MAX_RUPIAH)}.`;
  else if ((tax ?? 0) > total) errors.tax = 'PPN melebihi jumlah belanja.';
  return { receipt, errors };
}
