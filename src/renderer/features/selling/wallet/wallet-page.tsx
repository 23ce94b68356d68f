import { Button, Group, Stack, Table, Text } from '@mantine/core';
import { IconWallet } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import { TextLink } from '@/renderer/ui/presets';
import { useFirstFew } from '@/renderer/ui/use-first-few';
import { MAX_SELECTED } from '@/shared/bridge/order-lists';
import { formatRupiah } from '@/shared/domain/money';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { MIN_WITHDRAWAL } from '@/shared/domain/selling/payout';
import { saleOf, totalIn } from '@/shared/domain/selling/sales';
import { useOrderGroup } from '../../orders/overview/use-all-orders';
import { ExportButton } from '../../papers/exports/export-button';
import { monthsOf, MonthsSelect, usePeriodParam } from '../months-select';
import { useWalletHistory, WalletHistory } from './wallet-history';
import { WithdrawDialog } from './withdraw-dialog';

const SHOWN_AT_FIRST = 3;

function PendingPayouts(): ReactNode {
  const paid = useOrderGroup({
    statuses: ['paid', 'payment_verified'],
    q: '',
    page: 1,
    pageSize: MAX_SELECTED,
  });
  const sales = paid.data?.rows.map((order) => saleOf(order, false)) ?? [];
  const { rows, toggle } = useFirstFew(sales, SHOWN_AT_FIRST);
  if (sales.length === 0) return null;
  return (
    <Section
      title="Belum diteruskan operator"
      aside={<Money amount={totalIn(sales, 'net')} fw={700} size="md" />}
    >
      <DataTable verticalSpacing={4}>
        {rows.map(({ id, orderNo, school, status, net }) => (
          <Table.Tr key={id}>
            <Table.Td pl={0}>
              <TextLink to={orderPath(id)}>{orderNo}</TextLink>
            </Table.Td>
            <Table.Td>{school?.name}</Table.Td>
            <Table.Td>{statusLabel(status)}</Table.Td>
            <MoneyCell pr={0} amount={net} />
          </Table.Tr>
        ))}
      </DataTable>
      {toggle}
    </Section>
  );
}

export function WalletPage(): ReactNode {
  const period = usePeriodParam();
  const months = period === undefined ? undefined : monthsOf(period);
  const balance = useRead('wallet.balance', {}, { forget: true });
  const history = useWalletHistory(months);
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
        <MonthsSelect period={period} none="Yang terbaru" />
        <ExportButton what={{ kind: 'payouts', months }} disabled={history.data?.entries.length === 0} />
      </PageHeader>
      <Stack>
        <Section title="Saldo">
          <Loaded query={balance} height={70}>
            {(amount) => {
              const isTooLow = amount !== null && amount < MIN_WITHDRAWAL;
              return (
                <Group>
                  <Money amount={amount} fz={28} fw={700} flex={1} />
                  {isTooLow && (
                    <Text c="dimmed">Penarikan paling sedikit {formatRupiah(MIN_WITHDRAWAL)}.</Text>
                  )}
                  <Button disabled={isTooLow} onClick={() => setWithdrawing(true)}>
                    Tarik dana
                  </Button>
                  {isWithdrawing && <WithdrawDialog balance={amount} onClose={() => setWithdrawing(false)} />}
                </Group>
              );
            }}
          </Loaded>
        </Section>
        <PendingPayouts />
        <Loaded query={history}>
          {(read) => <WalletHistory history={read} balance={balance.data ?? null} months={months} />}
        </Loaded>
      </Stack>
    </Stack>
  );
}
