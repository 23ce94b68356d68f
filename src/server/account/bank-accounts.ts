// The accounts that a school pays from.
import { z } from 'zod';
import { ACCOUNT_NUMBER_PROBLEM, normaliseAccountNumber } from '@/shared/domain/selling/shop-rules';
import { deleteRows, selectRows } from '@/sqlite/rows';
import type { Row } from '../db/tables';
import { done } from '../http/answers';
import { foundAmong, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { id, normalised, text, validate } from '../http/validation';
import { BANKS } from '../outside/bank';

const MAX_ACCOUNTS = 20;

const accountForm = z.object({
  name: text(100),
  account_no: normalised(normaliseAccountNumber, ACCOUNT_NUMBER_PROBLEM),
  bank_id: id.refine((bank) => bank <= BANKS.length, 'Bank tidak dikenal'),
});

function accountsOf({ db, school }: BuyerCall): Promise<Row<'bank_accounts'>[]> {
  return selectRows(db, 'bank_accounts', { school_id: school.id });
}

function accountWire({ school_id, bank_id, ...account }: Row<'bank_accounts'>): object {
  return { ...account, bank_id, bank: { id: bank_id, name: BANKS[bank_id - 1] } };
}

async function save(call: BuyerCall, accountId?: number): Promise<object> {
  const form = validate(accountForm, call.input);
  const others = (await accountsOf(call)).filter((each) => each.id !== accountId);
  if (others.length >= MAX_ACCOUNTS) throw invalid('account_no', `Paling banyak ${MAX_ACCOUNTS} rekening.`);
  if (others.some((each) => each.bank_id === form.bank_id && each.account_no === form.account_no)) {
    throw invalid('account_no', 'Rekening ini sudah tersimpan.');
  }
  const saved = await call.db
    .replaceInto('bank_accounts')
    .values({ ...form, id: accountId, school_id: call.school.id })
    .returningAll()
    .executeTakeFirstOrThrow();
  return done('Rekening disimpan', accountWire(saved));
}

export const bankAccountRoutes: Route[] = [
  buyerRoute('GET /buyer/bank-accounts', async (call) => (await accountsOf(call)).map(accountWire)),
  buyerRoute('POST /buyer/bank-accounts', (call) => save(call)),
  buyerRoute('PUT /buyer/bank-accounts/:id', async (call) =>
    save(call, foundAmong(await accountsOf(call), call.pathId, 'Rekening').id),
  ),
  buyerRoute('DELETE /buyer/bank-accounts/:id', async ({ db, pathId, school }) => {
    await deleteRows(db, 'bank_accounts', { id: pathId, school_id: school.id });
    return done('Rekening dihapus');
  }),
];
