import { Button, Group, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { withQuery } from '@/renderer/lib/paths';
import { askToDelete } from '@/renderer/ui/confirm-dialog';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Totals } from '@/renderer/ui/facts';
import { Section } from '@/renderer/ui/layout';
import { ButtonLink } from '@/renderer/ui/presets';
import { formatAmountOf, lineTotal, receiptTotal, type Receipt } from '@/shared/domain/books/receipt';
import { namedOrder, type OrderSummary } from '@/shared/domain/books/spj';
import { useArchiveChange } from './use-archive';

const HEAD = [
  { title: 'Barang atau jasa', pl: 0 },
  ...['Banyaknya', 'Harga satuan'].map((title) => ({ title, ta: 'right' as const })),
  { title: 'Jumlah', ta: 'right' as const, pr: 0 },
];

export function ReceiptTotals({ receipt }: { receipt: Parameters<typeof receiptTotal>[0] }): ReactNode {
  const { tax, isTaxIncluded, discount } = receipt;
  const lines = {
    [isTaxIncluded ? 'PPN di dalam harga' : 'PPN']: tax ?? undefined,
    Potongan: discount > 0 ? -discount : undefined,
  };
  return <Totals lines={lines} total={receiptTotal(receipt)} />;
}

/** What the school typed of a purchase, with the ways to change it. */
export function ReceiptSection({ order, receipt }: { order: OrderSummary; receipt: Receipt }): ReactNode {
  const navigate = useNavigate();
  const erase = useArchiveChange(async (scope) => {
    await invoke('books.deletePurchase', { ...scope, ...namedOrder(order) });
    await navigate(withQuery('/arsip', { tahun: receipt.date.slice(0, 4) }), { replace: true });
  });
  async function askToErase(): Promise<void> {
    const message = 'Catatan dan salinan lampirannya dihapus dari arsip. Buku kas tidak berubah.';
    if (await askToDelete(`catatan ${order.orderNo}`, message)) erase.mutate();
  }
  const actions = (
    <Group gap="xs">
      <Button variant="subtle" color="red" loading={erase.isPending} onClick={() => void askToErase()}>
        Hapus catatan
      </Button>
      <ButtonLink
        variant="default"
        to={withQuery('/belanja-lain', { id: order.orderId, tahun: receipt.date.slice(0, 4) })}
      >
        Ubah
      </ButtonLink>
    </Group>
  );
  return (
    <Section title="Rincian" aside={actions}>
      <DataTable head={HEAD} mb="xs" style={{ overflowWrap: 'anywhere' }}>
        {receipt.lines.map((line, index) => (
          <Table.Tr key={index}>
            <Table.Td pl={0}>{line.text}</Table.Td>
            <Table.Td ta="right">{formatAmountOf(line)}</Table.Td>
            <MoneyCell amount={line.price} />
            <MoneyCell pr={0} amount={lineTotal(line)} />
          </Table.Tr>
        ))}
      </DataTable>
      <ReceiptTotals receipt={receipt} />
    </Section>
  );
}
