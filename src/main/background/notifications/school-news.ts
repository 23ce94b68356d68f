import type { Page } from '@/shared/api/answers';
import { notifications, type Notification } from '@/shared/api/notifications';
import { readPages } from '@/shared/api/pages';
import { orderScreen, type NewsSource } from './news';

const MAX_PAGES = 5;

/** A school's unread notifications. */
export const schoolNews: NewsSource = async (read, seenAmong) => {
  const unread = await read(notifications.unreadCount, {});
  const fresh = new Map<string, Notification>();
  /** What lies below a notification that was read or shown is no news either. */
  async function reachesOld({ rows }: Page<Notification>): Promise<boolean> {
    const seen = await seenAmong(rows.map(({ id }) => id));
    const unseen = rows.filter((row) => row.unread && !seen.has(row.id));
    for (const row of unseen) fresh.set(row.id, row);
    return unseen.length < rows.length;
  }
  if (unread !== 0) await readPages((page) => read(notifications.list, { page }), MAX_PAGES, reachesOld);
  const news = [...fresh.values()].toReversed().map(({ title, message, orderId }) => ({
    title,
    message,
    path: orderId === null ? '/notifikasi' : orderScreen(orderId),
  }));
  return { news, ids: [...fresh.keys()], unread };
};
