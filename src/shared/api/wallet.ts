import { z } from 'zod';
import { formatRupiah } from '../domain/money';
import { MIN_WITHDRAWAL } from '../domain/selling/payout';
import { amount, instant, isRecord, key, maybe, pageOf, text } from './answers';
import { id, page, rupiah } from './inputs';
import { read, sendOnly, write } from './operation';
import { rowsAfter } from './read-backs';

const entry = z
  .object({
    id: key,
    postingDate: instant,
    walletType: text,
    amount,
    description: text,
    customerOrderId: text,
    customerOrder: maybe(z.object({ id: key, orderNo: text })),
  })
  .transform((raw) => {
    const isWithdrawal =
      /withdraw|tarik|debit|out$/i.test((raw.walletType ?? '').replace(/payout/i, '')) ||
      (raw.amount ?? 0) < 0;
    return {
      id: raw.id,
      postedAt: raw.postingDate,
      isWithdrawal,
      /** Never negative: `isWithdrawal` gives the direction. */
      amount: raw.amount === null ? null : Math.abs(raw.amount),
      description: raw.description,
      orderId: raw.customerOrder?.id ?? raw.customerOrderId,
      orderNo: raw.customerOrder?.orderNo ?? null,
    };
  });
export type WalletEntry = z.output<typeof entry>;

/** Newest first. */
const history = read({
  access: 'seller',
  routes: [{ call: 'POST /apiv1/wallet/history', source: 'spec' }],
  input: z.object({ page }),
  output: pageOf(entry),
});

export const wallet = {
  /** A school's is 0 on the practice marketplace. */
  balance: read({
    access: 'signed-in',
    routes: [{ call: 'GET /apiv1/account/balance', source: 'spec' }],
    output: z.preprocess((answer) => (isRecord(answer) ? answer.balance : answer), amount),
  }),
  history,
  withdraw: write({
    access: 'seller',
    routes: [{ call: 'POST /apiv1/wallet/withdraw', source: 'spec', send: sendOnly('amount') }],
    input: z.object({
      amount: rupiah.min(MIN_WITHDRAWAL, `Penarikan paling sedikit ${formatRupiah(MIN_WITHDRAWAL)}`),
      /** The newest entry beforehand, so that a read-back looks only at later ones. */
      after: id.nullable(),
    }),
    stale: ['wallet'],
    subject: () => 'wallet',
    entered: (input) => input.amount,
    describe: (input) => `penarikan ${formatRupiah(input.amount)}`,
    readBack: async (input, readNow) =>
      rowsAfter((await readNow(history, {})).rows, input.after).some(
        (row) => row.isWithdrawal && row.amount === input.amount,
      ),
  }),
};
