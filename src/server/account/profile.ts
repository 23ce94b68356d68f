// A user's name and photo.
import { z } from 'zod';
import { MEDIA_TYPES } from '@/shared/domain/file-rules';
import { FILE_REQUIRED } from '@/shared/domain/orders/order-changes';
import { updateRows } from '@/sqlite/rows';
import { legacyDone } from '../http/answers';
import { found } from '../http/errors';
import { publicRoute, userRoute, type Route } from '../http/route';
import { text, validate } from '../http/validation';
import { acceptFile } from '../uploads/intake';

export const profileRoutes: Route[] = [
  userRoute('POST /apiv1/account/profile/edit', async ({ db, input, user }) => {
    const { name } = validate(z.object({ name: text(100) }), input);
    await updateRows(db, 'users', { id: user.id }, { name });
    return legacyDone('Profil disimpan');
  }),

  userRoute('POST /apiv1/account/upload-photo', async ({ db, input, user }) => {
    const { file } = validate(z.object({ file: z.file(FILE_REQUIRED) }), input);
    const { resource: image, kind, bytes } = await acceptFile(file, 'photo', 'file', 'user-photos');
    const photo = { user_id: user.id, media_type: MEDIA_TYPES[kind], bytes };
    await db.replaceInto('user_photos').values(photo).execute();
    await updateRows(db, 'users', { id: user.id }, { image });
    return legacyDone('Foto disimpan', { resource: image });
  }),

  publicRoute('GET /static/user-photos/:file', async ({ db, http, params }) => {
    const stored = await db
      .selectFrom('user_photos')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['media_type', 'bytes'])
      .where('image', '=', `user-photos/${params.file ?? ''}`)
      .executeTakeFirst();
    const photo = found(stored, 'Foto');
    return http.body(photo.bytes, 200, { 'Content-Type': photo.media_type });
  }),
];
