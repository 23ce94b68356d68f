import { findRow } from '../data';
import { barePage, noSuch, type Area } from '../route';

const READ_AT = '2026-11-11 10:00:00';

export const notifications: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/notifications': ({ request, data }) => barePage(request, data.notifications, 10),
    'GET /buyer/notifications/refresh': ({ data }) => ({
      body: String(data.notifications.filter((row) => row.read_at === null).length),
    }),
    'GET /buyer/notifications/read-all': ({ data }) => {
      for (const row of data.notifications) row.read_at ??= READ_AT;
      return { status: 204 };
    },
    'GET /buyer/notifications/{id}/read': ({ id, data }) => {
      const row = findRow(data.notifications, id);
      if (!row) return noSuch('Notification', id);
      row.read_at ??= READ_AT;
      return { json: row };
    },
  },
};
