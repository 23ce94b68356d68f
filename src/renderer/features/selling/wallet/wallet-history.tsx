import { Button, Group, Table } from '@mantine/core';
import { IconWallet } from '@tabler/icons-react';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { useActiveId } from '@/renderer/lib/session';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { Section } from '@/renderer/ui/layout';
import { Money } from '@/renderer/ui/money';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, TextLink } from '@/renderer/ui/presets';
import type { Page } from '@/shared/api/answers';
import { distinctRows, readPages } from '@/shared/api/pages';
import type { WalletEntry } from '@/shared/api/wallet';
import { dayOf, formatDateTime } from '@/shared/domain/dates';
import { formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { isWithin, withBalances, type Months } from '@/shared/domain/selling/sales';
import { useOrderGroup } from '../../orders/overview/use-all-orders';
import { PayoutBreakdown } from './payout-breakdown';

const PAGE_SIZE = 20;
/** Without a period, only the newest pages of the backend's are read. */
const NEWEST_PAGES = 3;
const MAX_PAGES = 500;

interface History {
  entries: WalletEntry[];
  isWhole: boolean;
  hasMore: boolean;
}

/** A balance is worked back from today's, so every entry since the period's start is read. */
export function useWalletHistory(months: Months | undefined): UseQueryResult<History> {
  const accountId = useActiveId();
  const isPast = ({ postedAt }: WalletEntry): boolean =>
    months !== undefined && postedAt !== null && dayOf(postedAt) < months.from;
  return useQuery({
    queryKey: [accountId, 'wallet', 'since', months?.from],
    async queryFn() {
      const { pages, rows, hasMore } = await readPages(
        async (page) =>
          (await invoke('api.show', { accountId, operation: 'wallet.history', input: { page } }))
            .data as Page<WalletEntry>,
        months ? MAX_PAGES : NEWEST_PAGES,
        (list) => list.rows.some(isPast),
      );
      return {
        entries: distinctRows(rows),
        isWhole: pages.every(({ unreadable }) => !unreadable),
        hasMore: hasMore && !rows.some(isPast),
      };
    },
    gcTime: 0,
    staleTime: 0,
  });
}

function EntryRow({
  entry,
  school,
}: {
  entry: WalletEntry & { balance: Rupiah | null };
  school: string | null | undefined;
}): ReactNode {
  const { postedAt, isWithdrawal, amount, description, orderId, orderNo, balance } = entry;
  const [isExplained, setExplained] = useState(false);
  return (
    <Table.Tr style={{ verticalAlign: 'top' }}>
      <Table.Td style={{ whiteSpace: 'nowrap' }}>{formatDateTime(postedAt)}</Table.Td>
      <Table.Td>
        {orderId === null ? (
          (description ?? (isWithdrawal ? 'Penarikan dana' : 'Dana masuk'))
        ) : (
          <Group gap="xs">
            <TextLink to={orderPath(orderId)}>Pembayaran pesanan {orderNo}</TextLink>
            <Button
              variant="subtle"
              size="compact-xs"
              aria-expanded={isExplained}
              onClick={() => setExplained(!isExplained)}
            >
              {isExplained ? 'Tutup rincian' : 'Rincian'}
            </Button>
          </Group>
        )}
        {school && <Caption>{school}</Caption>}
        {isExplained && orderId !== null && <PayoutBreakdown orderId={orderId} received={amount} />}
      </Table.Td>
      <Table.Td ta="right">
        <Money
          amount={amount !== null && isWithdrawal ? -amount : amount}
          fw={600}
          c={isWithdrawal ? undefined : 'green'}
        />
      </Table.Td>
      <MoneyCell amount={balance} />
    </Table.Tr>
  );
}

export function WalletHistory({
  history,
  balance,
  months,
}: {
  history: History;
  balance: Rupiah | null;
  months: Months | undefined;
}): ReactNode {
  // A row that could not be read would put every earlier balance out.
  const entries = withBalances(history.entries, history.isWhole ? balance : null).filter(
    ({ postedAt }) => !months || isWithin(postedAt && dayOf(postedAt), months),
  );
  const { rows, pager } = usePagedRows(entries, PAGE_SIZE);
  const ids = rows.flatMap(({ orderId }) => orderId ?? []);
  const orders = useOrderGroup(ids.length > 0 ? { ids, q: '', page: 1, pageSize: PAGE_SIZE } : null).data
    ?.rows;
  if (entries.length === 0)
    return (
      <Empty
        icon={<IconWallet />}
        title={months ? 'Tidak ada transaksi pada periode ini' : 'Belum ada riwayat'}
        description="Dana masuk setelah operator meneruskan pembayaran sekolah."
      />
    );
  const moved = (isOut: boolean): string =>
    formatRupiah(
      sum(entries.map(({ isWithdrawal, amount }) => (isWithdrawal === isOut ? (amount ?? 0) : 0))),
    );
  return (
    <Section
      title="Riwayat"
      aside={months && <span role="status">{`Masuk ${moved(false)}, ditarik ${moved(true)}`}</span>}
    >
      <DataTable
        verticalSpacing={6}
        aria-label="Riwayat dompet"
        head={[
          { title: 'Waktu', w: 170 },
          'Keterangan',
          { title: 'Jumlah', ta: 'right' },
          { title: 'Saldo', ta: 'right' },
        ]}
      >
        {rows.map((entry) => (
          <EntryRow
            key={entry.id}
            entry={entry}
            school={orders?.find(({ id }) => id === entry.orderId)?.schoolName}
          />
        ))}
      </DataTable>
      {pager}
      {history.hasMore && (
        <Caption mt="xs">Ada transaksi yang lebih lama. Pilih bulannya untuk melihatnya.</Caption>
      )}
      {!history.isWhole && (
        <Caption mt="xs">Sebagian transaksi tidak dapat dibaca, jadi saldonya tidak dihitung.</Caption>
      )}
    </Section>
  );
}
