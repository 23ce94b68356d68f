import { formatNumber } from '@/shared/domain/money';
import type { Amount } from './line-match';
import type { Line } from './list-draft';

const decimal = (value: number): string => value.toLocaleString('id-ID', { maximumFractionDigits: 2 });

/** What will be bought, as in "3 pak = 150 lembar (dibulatkan, lebih 30)". */
export function amountText(line: Line, { quantity, holds }: Amount, soldBy: string | null): string {
  const bought = `${formatNumber(quantity)} ${soldBy ?? ''}`.trim();
  if (holds === 1 || line.unit === null) return bought;
  const spare = quantity * holds - (line.quantity ?? 0);
  const rounded = spare >= 0.01 ? ` (dibulatkan, lebih ${decimal(spare)})` : '';
  return `${bought} = ${decimal(quantity * holds)} ${line.unit}${rounded}`;
}
