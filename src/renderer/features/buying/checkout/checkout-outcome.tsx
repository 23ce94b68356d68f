// What a visit to the operator's mapping page came to. The page tells the app nothing, so orders and carts are read again.
import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { problemOf } from '@/renderer/lib/bridge';
import { readNow } from '@/renderer/lib/use-read';
import { Money } from '@/renderer/ui/money';
import { openDialog } from '@/renderer/ui/open-dialog';
import { Notice } from '@/renderer/ui/presets';
import { toast } from '@/renderer/ui/toast';
import type { Order } from '@/shared/api/shapes/order';
import { formatRupiah } from '@/shared/domain/money';
import { billOf } from '@/shared/domain/orders/bill';
import { isChosen } from '../cart-rules';
import type { Purchase } from './purchase';

export interface CheckoutOutcome {
  /** `none` needs both signs: no new order, and the goods still in their carts. */
  verdict: 'made' | 'none' | 'unsure';
  orders: Order[];
  orderedCartIds: string[];
  /** What the user should look into. */
  remarks: string[];
}

export async function newestOrderIds(accountId: string): Promise<string[]> {
  return (await readNow(accountId, 'orders.list', {})).rows.map(({ id }) => id);
}

function remarkOn(
  { shopName, amounts }: Purchase,
  order: Order | undefined,
  isInCart: boolean,
): string | null {
  if (!order) {
    return isInCart
      ? `Barang dari ${shopName} belum dipesan, dan masih ada di keranjang.`
      : `Barang dari ${shopName} sudah tidak ada di keranjang, tetapi pesanannya belum terlihat.`;
  }
  if (isInCart) return `Barang dari ${shopName} masih ada di keranjang. Hapus agar tidak terpesan dua kali.`;
  return amounts.grandPrice === null || billOf(order).total === amounts.grandPrice
    ? null
    : `Total ${order.orderNo} berbeda dari yang Anda setujui di aplikasi, yaitu ${formatRupiah(amounts.grandPrice)}.`;
}

export async function checkOutcome(
  accountId: string,
  purchases: readonly Purchase[],
  before: readonly string[],
): Promise<CheckoutOutcome> {
  try {
    // The carts first: an order made between the two reads then shows as made, not as goods gone missing.
    const carts = (await readNow(accountId, 'carts.list', {})).rows.filter(isChosen);
    const orders = (await readNow(accountId, 'orders.list', {})).rows.filter(
      ({ id }) => !before.includes(id),
    );
    const states = purchases.map((purchase) => ({
      purchase,
      order: orders.find(
        ({ merchant }) => (merchant.id ?? purchase.terms.merchantId) === purchase.terms.merchantId,
      ),
      isInCart: carts.some(({ id }) => id === purchase.terms.id),
    }));
    const isUntouched = states.every(({ isInCart }) => isInCart);
    return {
      verdict: orders.length > 0 ? 'made' : isUntouched ? 'none' : 'unsure',
      orders,
      orderedCartIds: states.flatMap(({ purchase, order }) => (order ? purchase.terms.id : [])),
      remarks: states.flatMap(({ purchase, order, isInCart }) => remarkOn(purchase, order, isInCart) ?? []),
    };
  } catch (error) {
    return { verdict: 'unsure', orders: [], orderedCartIds: [], remarks: [problemOf(error)] };
  }
}

const WORDING = {
  made: { title: 'Pesanan berhasil dibuat', confirmLabel: 'Lihat pesanan' },
  none: { title: 'Tidak ada pesanan yang dibuat', confirmLabel: 'Kembali ke keranjang' },
  unsure: { title: 'Belum pasti apakah pesanan dibuat', confirmLabel: 'Buka daftar pesanan' },
};

function Account({ outcome: { verdict, orders, remarks } }: { outcome: CheckoutOutcome }): ReactNode {
  return (
    <Stack gap="xs">
      {orders.map((order) => (
        <Text key={order.id}>
          <b>{order.orderNo}</b>, {order.merchant.name}: <Money amount={billOf(order).total} fw={600} />
        </Text>
      ))}
      {remarks.map((remark) =>
        verdict === 'made' ? (
          <Notice key={remark} color="orange">
            {remark}
          </Notice>
        ) : (
          <Text key={remark}>{remark}</Text>
        ),
      )}
      {verdict === 'unsure' && <Text fw={600}>Jangan memesan lagi sebelum memeriksa daftar pesanan.</Text>}
    </Stack>
  );
}

/** Resolves with the last outcome shown, since the user may ask for another look. */
export async function tellOutcome(
  known: CheckoutOutcome | null,
  check: () => Promise<CheckoutOutcome>,
): Promise<CheckoutOutcome> {
  const progress = toast.progress('Memeriksa pesanan...');
  const outcome = known ?? (await check());
  progress.close();
  const { title, confirmLabel } = WORDING[outcome.verdict];
  const answer = await openDialog<'again'>({ title }, (close) => (
    <>
      <Account outcome={outcome} />
      <Group justify="flex-end" gap="xs" mt="lg">
        {(outcome.verdict !== 'made' || outcome.remarks.length > 0) && (
          <Button variant="default" onClick={() => close('again')}>
            Periksa lagi
          </Button>
        )}
        <Button data-autofocus onClick={() => close(null)}>
          {confirmLabel}
        </Button>
      </Group>
    </>
  ));
  return answer === 'again' ? tellOutcome(null, check) : outcome;
}
