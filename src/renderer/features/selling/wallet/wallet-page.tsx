import { Button, Group, Paper, Stack, Table, Text } from '@mantine/core';
import { IconWallet } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { useListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import { PagedList } from '@/renderer/ui/pager';
import { TextLink } from '@/renderer/ui/presets';
import type { WalletEntry } from '@/shared/api/wallet';
import { formatDateTime } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { MIN_WITHDRAWAL } from '@/shared/domain/selling/payout';
import { ExportButton } from '../../papers/exports/export-button';
import { PayoutBreakdown } from './payout-breakdown';
import { WithdrawDialog } from './withdraw-dialog';

function EntryRow({ entry }: { entry: WalletEntry }): ReactNode {
  const { postedAt, isWithdrawal, amount, description, orderId, orderNo } = entry;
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
        {isExplained && orderId !== null && <PayoutBreakdown orderId={orderId} received={amount} />}
      </Table.Td>
      <Table.Td ta="right">
        <Money
          amount={amount !== null && isWithdrawal ? -amount : amount}
          fw={600}
          c={isWithdrawal ? undefined : 'green'}
        />
      </Table.Td>
    </Table.Tr>
  );
}

export function WalletPage(): ReactNode {
  const params = useListParams();
  const balance = useRead('wallet.balance', {}, { forget: true });
  const history = useRead('wallet.history', { page: params.page }, { forget: true });
  const [isWithdrawing, setWithdrawing] = useState(false);
  if ([balance, history].every(({ error }) => error && failureOf(error).kind === 'not-offered')) {
    return (
      <>
        <PageHeader title="Dompet" />
        <Empty
          icon={<IconWallet />}
          title="Dompet tidak tersedia di server ini"
          description="Dana diteruskan langsung ke rekening toko. Rinciannya ada di tiap pesanan."
        />
      </>
    );
  }
  return (
    <Stack maw={900} gap={0}>
      <PageHeader title="Dompet">
        <ExportButton what={{ kind: 'payouts' }} disabled={history.data?.total === 0} />
      </PageHeader>
      <Section title="Saldo">
        <Loaded query={balance} height={70}>
          {(amount) => {
            const isTooLow = amount !== null && amount < MIN_WITHDRAWAL;
            return (
              <Group>
                <Money amount={amount} fz={28} fw={700} flex={1} />
                {isTooLow && <Text c="dimmed">Penarikan paling sedikit {formatRupiah(MIN_WITHDRAWAL)}.</Text>}
                <Button disabled={isTooLow} onClick={() => setWithdrawing(true)}>
                  Tarik dana
                </Button>
                {isWithdrawing && <WithdrawDialog balance={amount} onClose={() => setWithdrawing(false)} />}
              </Group>
            );
          }}
        </Loaded>
      </Section>
      <PagedList
        query={history}
        params={params}
        noun="transaksi"
        empty={
          <Empty
            icon={<IconWallet />}
            title="Belum ada riwayat"
            description="Dana masuk setelah operator meneruskan pembayaran sekolah."
          />
        }
      >
        {(rows) => (
          <Paper withBorder px="xs" mt="md">
            <DataTable
              verticalSpacing={8}
              aria-label="Riwayat dompet"
              head={[{ title: 'Waktu', w: 170 }, 'Keterangan', { title: 'Jumlah', ta: 'right' }]}
            >
              {rows.map((entry) => (
                <EntryRow key={entry.id} entry={entry} />
              ))}
            </DataTable>
          </Paper>
        )}
      </PagedList>
    </Stack>
  );
}
