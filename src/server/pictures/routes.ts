import { selectRow } from '@/sqlite/rows';
import { found } from '../http/errors';
import { publicRoute, type Call, type Route } from '../http/route';
import { drawPicture, FRAME_NAMES } from './pictures';

function sendSvg({ http }: Call, svg: string | null | undefined): Response {
  return http.body(found(svg, 'Gambar'), 200, {
    'Content-Type': 'image/svg+xml',
    'Cache-Control': 'public, max-age=86400',
  });
}

export const pictureRoutes: Route[] = [
  ...FRAME_NAMES.map((folder) =>
    publicRoute(`GET /static/${folder}/:file`, (call) =>
      sendSvg(call, drawPicture(`${folder}/${call.params.file ?? ''}`)),
    ),
  ),
  publicRoute('GET /static/posters/:file', async (call) => {
    const path = `posters/${call.params.file ?? ''}`;
    const poster = await selectRow(call.db, 'posters', { path });
    return sendSvg(call, poster?.svg);
  }),
];
