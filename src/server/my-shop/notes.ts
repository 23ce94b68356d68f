import { z } from 'zod';
import { MAX_NOTE_CONTENT, MAX_NOTE_TITLE } from '@/shared/domain/selling/shop-rules';
import { deleteRows } from '@/sqlite/rows';
import { legacyDone } from '../http/answers';
import { found } from '../http/errors';
import { shopRoute, type Route } from '../http/route';
import { text, validate } from '../http/validation';

const noteForm = z.object({ title: text(MAX_NOTE_TITLE), content: text(MAX_NOTE_CONTENT) });

export const noteRoutes: Route[] = [
  shopRoute('POST /apiv1/merchantnote/new', async ({ db, input, merchant }) => {
    const note = { ...validate(noteForm, input), merchant_id: merchant.id };
    const saved = await db.insertInto('shop_notes').values(note).returningAll().executeTakeFirst();
    return legacyDone('Catatan ditambahkan', saved);
  }),
  shopRoute('POST /apiv1/merchantnote/edit/:id', async ({ db, input, merchant, pathId }) => {
    const saved = await db
      .updateTable('shop_notes')
      .set(validate(noteForm, input))
      .where('merchant_id', '=', merchant.id)
      .where('id', '=', pathId)
      .returningAll()
      .executeTakeFirst();
    return legacyDone('Catatan disimpan', found(saved, 'Catatan'));
  }),
  // Succeeds for a note that is gone or is another shop's, so a retry is harmless and ids reveal nothing.
  shopRoute('DELETE /apiv1/merchantnote/delete/:id', async ({ db, merchant, pathId }) => {
    await deleteRows(db, 'shop_notes', { merchant_id: merchant.id, id: pathId });
    return legacyDone('Catatan dihapus');
  }),
];
