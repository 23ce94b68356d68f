// A shop's uploads. Each is the shop's alone until it becomes a picture, and a document never does.
import { sql } from 'kysely';
import { z } from 'zod';
import { FILE_MISSING, MEDIA_TYPES } from '@/shared/domain/file-rules';
import { FILE_REQUIRED } from '@/shared/domain/orders/order-changes';
import { insertRow } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import type { Row } from '../db/tables';
import { legacyDone } from '../http/answers';
import { invalid, Refusal } from '../http/errors';
import { publicRoute, sellerRoute, type Route, type SellerCall } from '../http/route';
import { fieldsOf } from '../http/validation';
import { acceptFile } from '../uploads/intake';

type Use = NonNullable<Row<'shop_files'>['use']>;

async function store({ db, merchant }: SellerCall, file: File, field: string): Promise<string> {
  const { resource, kind, bytes } = await acceptFile(file, 'photo', field, 'shop-files');
  await insertRow(db, 'shop_files', {
    resource,
    merchant_id: merchant.id,
    media_type: MEDIA_TYPES[kind],
    bytes,
  });
  return resource;
}

/** The drawn pictures that the practice shops start with are no uploads. */
async function alreadyShows({ db, merchant }: SellerCall, name: string): Promise<boolean> {
  if (name === merchant.image || fromJson(merchant.banners).includes(name)) return true;
  const product = await db
    .selectFrom('products')
    .select('id')
    .where('merchant_id', '=', merchant.id)
    .where(sql<boolean>`${name} IN (SELECT value FROM json_each(images))`)
    .executeTakeFirst();
  return product !== undefined;
}

/** Answers the path under `/static` of a file sent in the field `name`, or of the shop's own by that name. */
export async function claimFile(call: SellerCall, use: Use, field: string, name: string): Promise<string> {
  const sent = call.input[name];
  const resource = sent instanceof File ? await store(call, sent, field) : name;
  const claimed = await call.db
    .updateTable('shop_files')
    .set({ use })
    .where('resource', '=', resource)
    .where('merchant_id', '=', call.merchant.id)
    .where((eb) => eb('use', 'is', null).or('use', '=', use))
    .returning('resource')
    .executeTakeFirst();
  if (claimed || (use === 'picture' && (await alreadyShows(call, name)))) return resource;
  throw invalid(field, FILE_MISSING);
}

export async function claimPictures(call: SellerCall, field: string, names: string[]): Promise<string[]> {
  const resources: string[] = [];
  for (const name of new Set(names)) resources.push(await claimFile(call, 'picture', field, name));
  return resources;
}

/** Pictures stay, since orders show them. A replaced document has no reason to. */
export async function keepOnlyDocuments({ db, merchant }: SellerCall, kept: string[]): Promise<void> {
  await db
    .deleteFrom('shop_files')
    .where('merchant_id', '=', merchant.id)
    .where('use', '=', 'document')
    .where('resource', 'not in', kept)
    .execute();
}

export const shopFileRoutes: Route[] = [
  sellerRoute('POST /apiv1/selleraccount/upload-photo', async (call) => {
    const { file } = fieldsOf(call, { file: z.file(FILE_REQUIRED) });
    return legacyDone('Berkas diunggah', { resource: await store(call, file, 'file') });
  }),

  publicRoute('GET /static/shop-files/:file', async ({ db, http, params, user }) => {
    const file = await db
      .selectFrom('shop_files')
      .select(['media_type', 'bytes'])
      .where('resource', '=', `shop-files/${params.file ?? ''}`)
      .where((eb) => eb('use', '=', 'picture').or('merchant_id', '=', user?.merchant_id ?? null))
      .executeTakeFirst();
    if (!file) throw new Refusal(404, FILE_MISSING);
    return http.body(file.bytes, 200, { 'Content-Type': file.media_type });
  }),
];
