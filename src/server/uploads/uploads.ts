import type { Row, Work } from '../db/tables';
import { invalid } from '../http/errors';

/** Refuses any name that is not an upload of this type made for this order. */
export async function requireUploads(
  { db }: Work,
  order: Row<'orders'>,
  type: Row<'uploads'>['type'],
  field: string,
  resources: readonly string[],
): Promise<void> {
  const own = await db
    .selectFrom('uploads')
    .select('resource')
    .where('resource', 'in', resources)
    .where('order_id', '=', order.id)
    .where('type', '=', type)
    .execute();
  if (own.length < new Set(resources).size) throw invalid(field, 'Berkas tidak tersedia atau belum diunggah');
}
