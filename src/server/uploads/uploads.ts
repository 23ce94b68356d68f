import { FILE_MISSING, type FilePurpose } from '@/shared/domain/file-rules';
import { FILE_REQUIRED } from '@/shared/domain/orders/order-changes';
import { safeFileName } from '@/shared/domain/text';
import { deleteRows, insertRow } from '@/sqlite/rows';
import type { Row, Work } from '../db/tables';
import { invalid } from '../http/errors';
import { acceptFile } from './intake';

type UploadType = Row<'uploads'>['type'];

const PURPOSES: Record<UploadType, FilePurpose> = {
  bast: 'photo',
  payment: 'proof',
  closing: 'letter',
  tax_invoice: 'proof',
};

/** Answers the file's path under `/static`. What is wrong with it is reported under `field`. */
export async function saveUpload(
  { db, now }: Work,
  order: Row<'orders'>,
  type: UploadType,
  field: string,
  file: unknown,
): Promise<string> {
  if (!(file instanceof File)) throw invalid(field, FILE_REQUIRED);
  const { resource, kind, bytes } = await acceptFile(file, PURPOSES[type], field, 'uploads');
  await insertRow(db, 'uploads', {
    resource,
    order_id: order.id,
    type,
    kind,
    name: safeFileName(file.name),
    created_at: now.toISOString(),
    bytes,
  });
  return resource;
}

export async function deleteUpload({ db }: Work, resource: string | null): Promise<void> {
  await deleteRows(db, 'uploads', { resource });
}

/** Refuses any name that is not an upload of this type made for this order. */
export async function requireUploads(
  { db }: Work,
  order: Row<'orders'>,
  type: UploadType,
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
  if (own.length < new Set(resources).size) throw invalid(field, FILE_MISSING);
}
