import { leftToBuy } from '@/shared/domain/books/lists';
import { formatNumber } from '@/shared/domain/money';
import type { Amount } from './line-match';
import type { Line } from '@/shared/bridge/lists';

const decimal = (value: number): string => value.toLocaleString('id-ID', { maximumFractionDigits: 2 });

/** What will be bought, as in "3 pak = 150 lembar (dibulatkan, lebih 30)". */
export function amountText(line: Line, { quantity, holds }: Amount, soldBy: string | null): string {
  const bought = `${formatNumber(quantity)} ${soldBy ?? ''}`.trim();
  if (holds === 1 || line.unit === null) return bought;
  const spare = quantity * holds - (leftToBuy(line) ?? 0);
  const rounded = spare >= 0.01 ? ` (dibulatkan, lebih ${decimal(spare)})` : '';
  return `${bought} = ${decimal(quantity * holds)} ${line.unit}${rounded}`;
}

/** What has become of a line, as in "Dipesan 6, diterima 4, sisa 4 rim". */
export function takenText(line: Line): string | null {
  if (!line.taken) return null;
  const { ordered, received, elsewhere } = line.taken;
  const parts = Object.entries({
    dipesan: ordered,
    diterima: received,
    'dibeli di luar daftar ini': elsewhere,
  })
    .filter(([, units]) => units > 0)
    .map(([what, units]) => `${what} ${decimal(units)}`);
  return `Sudah ${parts.join(', ')}. Sisa ${`${decimal(leftToBuy(line) ?? 0)} ${line.unit ?? ''}`.trim()}.`;
}
