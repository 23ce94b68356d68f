// Sends one planned row.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { failureError, failureIn, type WriteResult } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import type { Operations } from '../../data/operations';
import type { HeldFiles } from '../../data/writes/held-files';
import { NEW_LISTING } from './new-product';
import { edited, type Step } from './plan';
import { listingOf, readProduct } from './shop';

export interface Sender {
  write: Operations['write'];
  files: HeldFiles;
}

const STATUS_NOT_SET: WriteResult<unknown> = {
  outcome: 'unknown',
  held: false,
  failure: { kind: 'unreadable', message: 'Produknya tersimpan, tetapi statusnya belum diubah. Coba lagi.' },
};

async function hold({ files }: Sender, caller: Caller, file: string): Promise<string> {
  const name = path.basename(file);
  const bytes = await readFile(file).catch(() => {
    throw failureError('file', `Foto ${name} tidak dapat dibuka.`);
  });
  return (await files.hold(caller.id, name, bytes, 'photo')).handle;
}

export async function sendStep(
  sender: Sender,
  caller: Caller,
  step: Step,
  resend: boolean,
): Promise<WriteResult<unknown>> {
  const { write } = sender;
  const handles: string[] = [];
  try {
    // An edit replaces the whole product, so it is read again: stock sold since the preview stays sold.
    const before = step.product ? listingOf(await readProduct(caller, step.product)) : NEW_LISTING;
    for (const file of step.photos) handles.push(await hold(sender, caller, file));
    const images = handles.length > 0 ? handles.map((handle) => ({ handle })) : before.images;
    const after = { ...edited(before, step.edits), images };

    let productId = step.product?.id;
    let result: WriteResult<unknown> = { outcome: 'done', data: null, message: null };
    if (productId === undefined) {
      const created = await write(caller.id, 'products.create', after, resend);
      if (created.outcome === 'done') productId = created.data?.id;
      result = created;
    } else if (!isDeepStrictEqual({ ...after, status: before.status }, before)) {
      result = await write(caller.id, 'products.update', { ...after, productId }, resend);
    }
    if (result.outcome !== 'done' || after.status === before.status) return result;
    return productId === undefined
      ? STATUS_NOT_SET
      : await write(caller.id, 'products.setStatus', { productId, status: after.status }, resend);
  } catch (error) {
    return { outcome: 'refused', failure: failureIn(error) };
  } finally {
    // Or a large import would leave a copy of every photo in the database.
    await sender.files.release(handles);
  }
}
