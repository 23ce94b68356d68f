import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { MoneyCell } from '@/renderer/ui/data-table';
import { Caption } from '@/renderer/ui/presets';
import { PRICED_ZONES } from '@/shared/domain/buying/pricing';
import { formatNumber } from '@/shared/domain/money';
import { priceForSchools } from '@/shared/domain/selling/price-doubts';
import type { Repricing, Unpriced } from './reprice-plan';

function otherPrices({ before, after }: Repricing): string {
  const told = (label: string, from: number | null = null, to: number | null = null): string[] =>
    from && to
      ? [
          `${label}: ${formatNumber(from)}${to === from ? '' : ` → ${formatNumber(to)}`}`.replaceAll(
            ' ',
            '\u00a0',
          ),
        ]
      : [];
  return [
    ...PRICED_ZONES.flatMap((zone) => told(`Zona ${zone}`, before.zonePrices[zone], after.zonePrices[zone])),
    ...before.wholesales.flatMap(({ quantity, price }, index) =>
      told(`Grosir ${formatNumber(quantity)}`, price, after.wholesales[index]?.price),
    ),
  ].join(' · ');
}

export function RepriceRow({
  line,
  taxPercent,
}: {
  line: Repricing | Unpriced;
  taxPercent: number;
}): ReactNode {
  if ('problem' in line) {
    return (
      <Table.Tr>
        <Table.Td className="wrap-anywhere">{line.product.name}</Table.Td>
        <Table.Td colSpan={3} fz="xs" c="var(--mantine-color-error)">
          Dilewati. {line.problem}
        </Table.Td>
      </Table.Tr>
    );
  }
  const { product, before, after, doubts } = line;
  return (
    <Table.Tr>
      <Table.Td className="wrap-anywhere">
        {product.name}
        <Caption>{otherPrices(line)}</Caption>
        <Text size="xs" c="var(--mantine-color-error)">
          {doubts.join(' ')}
        </Text>
      </Table.Td>
      <MoneyCell amount={before.price} />
      <MoneyCell amount={after.price} fw={600} />
      <MoneyCell amount={priceForSchools({ ...before, ...after }, taxPercent)} />
    </Table.Tr>
  );
}
