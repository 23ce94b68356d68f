import { Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useOrdersArea } from '@/renderer/lib/use-order';
import { FilterSelect } from '@/renderer/ui/filters';
import { Money } from '@/renderer/ui/money';
import { ORDER_SORTS, type OrderFilter, type OrderSort } from '@/shared/bridge/order-lists';
import { MONTHS } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import { useOrderChoices } from './use-all-orders';

const periodLabel = (period: string): string =>
  `${MONTHS[Number(period.slice(5)) - 1] ?? 'Tahun'} ${period.slice(0, 4)}`;

const PERIOD = { filter: 'period', name: 'periode', label: 'Periode', all: 'Semua periode', w: 150 } as const;
const FILTERS = {
  orders: [
    PERIOD,
    { filter: 'shop', name: 'toko', label: 'Toko', all: 'Semua toko', w: 240 },
    { filter: 'funding', name: 'dana', label: 'Sumber dana', all: 'Semua sumber dana', w: 200 },
  ],
  sellerOrders: [
    PERIOD,
    { filter: 'school', name: 'sekolah', label: 'Sekolah', all: 'Semua sekolah', w: 220 },
    { filter: 'courier', name: 'kurir', label: 'Kurir', all: 'Semua kurir', w: 160 },
  ],
} as const;
const SORT_LABELS = {
  newest: 'Terbaru dahulu',
  oldest: 'Terlama dahulu',
  largest: 'Terbesar dahulu',
  school: 'Menurut sekolah',
};

/** Null when the address has none. */
export function useOrderFilter(): (OrderFilter & { sort?: OrderSort }) | null {
  const { get } = useListParams();
  const filter = {
    ...Object.fromEntries(FILTERS[useOrdersArea()].map(({ filter: key, name }) => [key, get(name)])),
    period: /^\d{4}(-\d\d)?$/.exec(get('periode') ?? '')?.[0],
    sort: ORDER_SORTS.find((sort) => sort === get('urut')),
  };
  return Object.values(filter).some(Boolean) ? filter : null;
}

export function OrderFilters({ sum }: { sum: Rupiah | undefined }): ReactNode {
  const chosen = useOrderFilter();
  const area = useOrdersArea();
  // The choices need the whole list, which is not worth reading for someone who only looks at the newest orders.
  const [isWanted, setWanted] = useState(false);
  const { data: choices } = useOrderChoices(isWanted);
  const newestFirst = choices?.period.toReversed() ?? [];
  const offered = { ...choices, period: newestFirst.flatMap((month) => [month.slice(0, 4), month]) };
  return (
    <Group gap="xs" mb="sm" onFocus={() => setWanted(true)}>
      {FILTERS[area].map(({ filter, all, ...select }) => {
        const values = new Set([offered[filter] ?? [], chosen?.[filter] ?? []].flat());
        const options = [...values].map((value) => ({
          value,
          label: filter === 'period' ? periodLabel(value) : value,
        }));
        return (
          <FilterSelect key={filter} size="xs" data={[{ value: '', label: all }, ...options]} {...select} />
        );
      })}
      {area === 'sellerOrders' && (
        <FilterSelect
          size="xs"
          w={140}
          name="urut"
          label="Urutan"
          data={ORDER_SORTS.map((sort) => ({
            value: sort === 'newest' ? '' : sort,
            label: SORT_LABELS[sort],
          }))}
        />
      )}
      {sum !== undefined && (
        <Text role="status" ml="auto" c="dimmed">
          Jumlah tanpa yang batal <Money amount={sum} fw={700} c="var(--mantine-color-text)" />
        </Text>
      )}
    </Group>
  );
}
