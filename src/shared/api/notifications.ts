import { z } from 'zod';
import { flag, instant, integer, isRecord, key, listOf, maybe, pageOf, text } from './answers';
import { id, page } from './inputs';
import { read, write } from './operation';

const content = { title: text, message: text, body: text, orderId: text, customerOrderId: text };

/** No source gives this shape. Laravel keeps a notification's content under `data`; a flat one is read too. */
const notification = z
  .object({ id: key, readAt: instant, createdAt: instant, data: maybe(z.object(content)), ...content })
  .transform(({ data, ...own }) => ({
    id: own.id,
    title: data?.title ?? own.title ?? 'Pemberitahuan',
    message: data?.message ?? data?.body ?? own.message ?? own.body ?? '',
    orderId: data?.orderId ?? data?.customerOrderId ?? own.orderId ?? own.customerOrderId,
    unread: own.readAt === null,
    createdAt: own.createdAt,
  }));
export type Notification = z.output<typeof notification>;

const marking = { access: 'buyer', stale: ['notifications'], repeatable: true } as const;

export const notifications = {
  list: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/notifications', source: 'spec' }],
    input: z.object({ page }),
    output: pageOf(notification),
  }),
  unreadCount: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/notifications/refresh', source: 'spec' }],
    output: z.preprocess(
      (answer) =>
        isRecord(answer) ? (answer.unread ?? answer.unreadCount ?? answer.count ?? answer.total) : answer,
      integer,
    ),
    unreadIn: (count) => count,
  }),
  preferences: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/notifications/preferences', source: 'spec' }],
    output: z.preprocess(
      (answer) => (isRecord(answer) ? (answer.preferences ?? answer) : answer),
      listOf(z.object({ key, label: text, enabled: flag })),
    ),
  }),
  savePreferences: write({
    ...marking,
    routes: [{ call: 'PUT /buyer/notifications/preferences', source: 'spec' }],
    input: z.object({ preferences: z.array(z.object({ key: id, enabled: z.boolean() })) }),
  }),
  markRead: write({
    ...marking,
    routes: [{ call: 'GET /buyer/notifications/{notificationId}/read', source: 'spec' }],
    input: z.object({ notificationId: id }),
  }),
  markAllRead: write({
    ...marking,
    routes: [{ call: 'GET /buyer/notifications/read-all', source: 'spec' }],
  }),
};
