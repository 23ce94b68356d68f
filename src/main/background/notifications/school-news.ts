import { notifications, type Notification } from '@/shared/api/notifications';
import { orderScreen, type NewsSource } from './news';

const MAX_PAGES = 5;

/** A school's unread notifications. */
export const schoolNews: NewsSource = async (read, seenAmong) => {
  const unread = await read(notifications.unreadCount, {});
  const fresh = new Map<string, Notification>();
  for (let page = 1; unread !== 0 && page <= MAX_PAGES; page++) {
    const { rows, hasMore } = await read(notifications.list, { page });
    const seen = await seenAmong(rows.map(({ id }) => id));
    const unseen = rows.filter((row) => row.unread && !seen.has(row.id));
    for (const row of unseen) fresh.set(row.id, row);
    if (!hasMore || unseen.length < rows.length) break;
  }
  const news = [...fresh.values()].toReversed().map(({ title, message, orderId }) => ({
    title,
    message,
    path: orderId === null ? '/notifikasi' : orderScreen(orderId),
  }));
  return { news, ids: [...fresh.keys()], unread };
};
