import { ColorSwatch, Group, NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { serverNow } from '@/renderer/lib/session';
import { Totals } from '@/renderer/ui/facts';
import { Columns, Section, StackedSection } from '@/renderer/ui/layout';
import { Money } from '@/renderer/ui/money';
import { Caption } from '@/renderer/ui/presets';
import type { OrdersOverview } from '@/shared/bridge/order-lists';
import { dayOf } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { spendingIn, yearsWithSpending } from '@/shared/domain/orders/spending';
import { MonthlyBars, ShareRing } from './charts';

const COLORS = ['brand-6', 'teal-6', 'orange-6', 'grape-6', 'yellow-6', 'gray-6'];

export function SpendingCharts({
  noun,
  paid,
  open,
}: { noun: string } & Pick<OrdersOverview, 'paid' | 'open'>): ReactNode {
  const thisYear = dayOf(serverNow()).slice(0, 4);
  const paidYears = yearsWithSpending(paid);
  // Early in January the year being closed is the one with something to show.
  const [year, setYear] = useState(paidYears.toSorted().at(-1) ?? thisYear);
  const years = [...new Set([thisYear, ...paidYears])].sort().reverse();
  const { sources, total, unpaid, uncounted } = spendingIn(year, paid, open);
  const series = sources.map((source, index) => ({
    ...source,
    color: `var(--mantine-color-${COLORS[index % COLORS.length] ?? ''})`,
  }));

  const bySource = (
    <StackedSection title="Menurut sumber dana" gap={6}>
      {total > 0 && <ShareRing series={series} />}
      {series.map(({ name, total: amount, color }) => (
        <Group key={name} gap={8} wrap="nowrap">
          <ColorSwatch color={color} size={10} withShadow={false} />
          <Text flex={1}>{name}</Text>
          <Money amount={amount} />
        </Group>
      ))}
      <Totals lines={{}} totalLabel={`Dibayar ${year}`} total={total} />
    </StackedSection>
  );

  return (
    <Columns side={bySource}>
      <Section
        title={`${noun} per bulan`}
        aside={
          <NativeSelect
            aria-label="Tahun"
            size="xs"
            w={90}
            data={years}
            value={year}
            onChange={({ currentTarget }) => setYear(currentTarget.value)}
          />
        }
      >
        {total > 0 ? (
          <MonthlyBars series={series} />
        ) : (
          <Text c="dimmed">Belum ada pembayaran pada {year}.</Text>
        )}
        <Caption mt="xs">
          Menurut tanggal bayar dan tagihan akhir, termasuk pajak.
          {/* A shop's dashboard has its receivables, which count only the goods that have arrived. */}
          {noun === 'Belanja' &&
            unpaid.count > 0 &&
            ` Di luar ini, ${unpaid.count} pesanan senilai ${formatRupiah(unpaid.total)} belum dibayar.`}
          {uncounted > 0 &&
            ` ${uncounted} pesanan tidak terhitung karena jumlah atau tanggalnya tidak diketahui.`}
        </Caption>
      </Section>
    </Columns>
  );
}
