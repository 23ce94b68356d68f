import { found } from '../http/errors';
import { publicRoute, type Route } from '../http/route';
import { drawPicture } from './pictures';

export const pictureRoutes: Route[] = ['products', 'shops'].map((folder) =>
  publicRoute(`GET /static/${folder}/:file`, ({ http, params }) =>
    http.body(found(drawPicture(`${folder}/${params.file ?? ''}`), 'Gambar'), 200, {
      'Content-Type': 'image/svg+xml',
      'Cache-Control': 'public, max-age=86400',
    }),
  ),
);
