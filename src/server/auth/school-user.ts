import type { Row } from '../db/tables';
import { invalid } from '../http/errors';
import type { Call } from '../http/route';
import { fieldsOf, text } from '../http/validation';
import { spendToken } from './secrets';

const PROOFS = {
  code: { purpose: 'identity-code', problem: 'Kode masuk tidak dikenal.' },
  data: { purpose: 'identity-data', problem: 'Data masuk tidak dikenal. Ulangi masuk dengan Dapodik.' },
  token: {
    purpose: 'sign-in-link',
    problem: 'Tautan ini sudah dipakai atau kedaluwarsa. Minta tautan baru.',
  },
} as const;

export type Proof = keyof typeof PROOFS;

/** Uses up the proof in this field. A fixed practice code can stand in for a code or a link, and always works. */
export async function schoolUserBy(call: Call, field: Proof): Promise<Row<'users'>> {
  const given = fieldsOf(call, { [field]: text(4000) })[field] ?? '';
  const users = call.db.selectFrom('users').selectAll();
  const fixed = field !== 'data' && (await users.where('sign_in_code', '=', given).executeTakeFirst());
  if (fixed) return fixed;
  const secret = await spendToken(call, PROOFS[field].purpose, given);
  if (!secret) throw invalid(field, PROOFS[field].problem);
  return users.where('id', '=', secret.user_id).executeTakeFirstOrThrow();
}
