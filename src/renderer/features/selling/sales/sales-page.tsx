import { SegmentedControl } from '@mantine/core';
import { IconReportMoney } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import { Empty } from '@/renderer/ui/empty';
import { Totals } from '@/renderer/ui/facts';
import { Columns, PageHeader, Section, StackedSection } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption, Notice } from '@/renderer/ui/presets';
import { formatRupiah } from '@/shared/domain/money';
import { monthsName, salesWarnings, totalIn, type Months, type Sale } from '@/shared/domain/selling/sales';
import { PartialListNote } from '../../orders/overview/partial-list-note';
import { useSales } from '../../orders/overview/use-all-orders';
import { ExportButton } from '../../papers/exports/export-button';
import { monthsOf, MonthsSelect, thisMonth, usePeriodParam } from '../months-select';
import { InvoicesButton } from './invoices-button';
import { InvoicesTable, ProductsTable, SchoolsTable } from './sales-tables';

const INVOICES = { value: 'faktur', label: 'Per faktur', Table: InvoicesTable };
const VIEWS = [
  INVOICES,
  { value: 'produk', label: 'Per produk', Table: ProductsTable },
  { value: 'sekolah', label: 'Per sekolah', Table: SchoolsTable },
];

function Sales({ sales, months }: { sales: Sale[]; months: Months }): ReactNode {
  const params = useListParams();
  const view = VIEWS.find(({ value }) => value === params.get('per')) ?? INVOICES;
  const pending = sales.filter(({ isForwarded }) => !isForwarded);
  const less = (part: Parameters<typeof totalIn>[1]): number => 0 - totalIn(sales, part);
  const side = (
    <StackedSection title="Ringkasan">
      <Totals
        lines={{
          'Dibayar sekolah': totalIn(sales, 'total'),
          'PPN, disetor operator': less('vat'),
          'PPh 22': less('incomeTax'),
          'Biaya layanan': less('fee') || undefined,
        }}
        totalLabel="Diterima toko"
        total={totalIn(sales, 'net')}
      />
      {pending.length > 0 && (
        <Caption>
          {formatRupiah(totalIn(pending, 'net'))} di antaranya, dari {pending.length} pesanan, belum
          diteruskan operator.
        </Caption>
      )}
      {salesWarnings(sales).map((warning) => (
        <Notice key={warning} color="yellow" role="note">
          {warning}
        </Notice>
      ))}
      <InvoicesButton sales={sales} />
    </StackedSection>
  );
  return (
    <Columns side={side}>
      <Section
        title={`${sales.length} pesanan, ${monthsName(months)}`}
        aside={
          <SegmentedControl
            size="xs"
            aria-label="Tampilkan"
            data={VIEWS.map(({ value, label }) => ({ value, label }))}
            value={view.value}
            onChange={(per) => params.set({ per })}
          />
        }
      >
        <view.Table sales={sales} />
      </Section>
    </Columns>
  );
}

export function SalesPage(): ReactNode {
  const period = usePeriodParam() ?? thisMonth();
  const [months, year] = [monthsOf(period), period.slice(0, 4)];
  return (
    <>
      <PageHeader title="Penjualan" subtitle="Menurut tanggal sekolah membayar.">
        <MonthsSelect period={period} />
        <ExportButton
          what={{ kind: 'incomeTaxCredits', months: monthsOf(year) }}
          label={`Kredit PPh 22 tahun ${year}`}
        />
        <ExportButton what={{ kind: 'sales', months }} />
      </PageHeader>
      <Loaded query={useSales(months)}>
        {({ sales, partial }) => (
          <>
            <PartialListNote partial={partial} />
            {sales.length > 0 ? (
              <Sales sales={sales} months={months} />
            ) : (
              <Empty
                icon={<IconReportMoney />}
                title={`Belum ada pembayaran pada ${monthsName(months)}`}
                description="Pilih periode lain di atas."
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
