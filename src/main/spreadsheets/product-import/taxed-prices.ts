// A shop's own sheet often gives what the buyer pays, while a backend takes prices before tax.
import { formatRupiah } from '@/shared/domain/money';
import { addTax, priceWithin, withTax } from '@/shared/domain/orders/tax';
import type { Cell } from '@/shared/sheets/cells';
import { readMoney } from '@/shared/sheets/values';
import { FIELDS, type FieldKey } from './fields';
import { readWholesales } from './readers';

/** The cell as it would be written before tax. One that cannot be read is left for its own reader to refuse. */
export function withoutTax(key: FieldKey, cell: Cell, percent: number): Cell {
  if (percent === 0) return cell;
  if (key === 'wholesales') {
    const tiers = readWholesales(cell);
    if (!tiers.ok || !tiers.value?.length) return cell;
    return tiers.value
      .map(({ quantity, price }) => `${quantity} = ${priceWithin(price, percent)}`)
      .join('; ');
  }
  const amount = FIELDS[key].kind === 'money' ? readMoney(cell) : null;
  return amount?.ok && amount.value ? priceWithin(amount.value, percent) : cell;
}

/** Says what a school will see of a price that includes tax, and why when that is not the same. */
export function taxNote(cell: Cell, percent: number): string | null {
  const gross = readMoney(cell);
  if (percent === 0 || !gross.ok || !gross.value) return null;
  const shown = withTax(addTax(priceWithin(gross.value, percent), percent));
  const why = shown === gross.value ? '' : `, karena pembulatan PPN melompati ${formatRupiah(gross.value)}`;
  return `Sekolah melihat ${formatRupiah(shown)}${why}.`;
}
