import { formatRupiah, MAX_RUPIAH } from '@/shared/domain/money';
import { MIN_WITHDRAWAL } from '@/shared/domain/selling/payout';
import { insertRow } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import { legacyDone, timestamp } from '../http/answers';
import { found, invalid } from '../http/errors';
import { paginate } from '../http/pagination';
import { sellerRoute, shopRoute, userRoute, type Route, type SellerCall } from '../http/route';
import { fieldsOf, integer } from '../http/validation';
import { balanceOf } from './ledger';

const ENTRIES_PER_PAGE = 20;

/** Newest first. */
async function history({ db, url, input, merchant }: SellerCall): Promise<object> {
  const entries = db
    .selectFrom('wallet_entries as entry')
    .leftJoin('orders', 'orders.id', 'order_id')
    .select(['entry.id', 'entry.created_at', 'amount', 'paid_to', 'order_id', 'order_no'])
    .where('entry.merchant_id', '=', merchant.id)
    .orderBy('entry.created_at', 'desc')
    .orderBy('entry.id', 'desc');
  const page = await paginate(entries, { url, input, perPage: ENTRIES_PER_PAGE }, (rows) =>
    rows.map(({ id, created_at, amount, paid_to, order_id, order_no }) => ({
      ...{ id, amount },
      posting_date: timestamp(created_at),
      wallet_type: order_no === null ? 'withdraw' : 'payout',
      description: order_no === null ? `Penarikan ke ${paid_to ?? ''}` : `Pembayaran pesanan ${order_no}`,
      customer_order_id: order_id,
      customer_order: order_no && { id: order_id, order_no },
    })),
  );
  return legacyDone('Riwayat dompet', page);
}

/** Transactions take turns, so a second withdrawal sees what the first has left. The simulated bank pays at once. */
async function withdraw(call: SellerCall): Promise<object> {
  const { db, now, merchant } = call;
  const { amount } = fieldsOf(call, { amount: integer(MIN_WITHDRAWAL, MAX_RUPIAH) });
  const account = found(fromJson(merchant.bank_account), 'Rekening toko');
  const balance = await balanceOf(call, merchant.id);
  if (amount > balance) throw invalid('amount', `Saldo hanya ${formatRupiah(balance)}.`);
  await insertRow(db, 'wallet_entries', {
    merchant_id: merchant.id,
    amount: -amount,
    paid_to: `${account.bank} ${account.no}`,
    created_at: now.toISOString(),
  });
  return legacyDone('Dana dikirim ke rekening toko');
}

export const walletRoutes: Route[] = [
  userRoute('GET /apiv1/account/balance', async (call) =>
    legacyDone('Saldo', { balance: await balanceOf(call, call.user.merchant_id) }),
  ),
  sellerRoute('POST /apiv1/wallet/history', history),
  shopRoute('POST /apiv1/wallet/withdraw', withdraw),
];
