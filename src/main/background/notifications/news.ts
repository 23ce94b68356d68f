import type { Reader } from '@/shared/api/operation';

export interface News {
  title: string;
  message: string;
  /** The screen that a click opens. */
  path: string;
}

interface Findings {
  /** The oldest comes first. */
  news: News[];
  /** They are remembered, so that no piece of news is shown twice. */
  ids: string[];
  /** For the badge: a school's unread notifications, or what waits for a shop's answer. */
  unread: number | null;
}

/** Looks for what is new. `seenAmong` tells which ids an earlier poll has found. */
export type NewsSource = (
  read: Reader,
  seenAmong: (ids: string[]) => Promise<Set<string>>,
) => Promise<Findings>;

export const orderScreen = (orderId: string): string => `/pesanan/${encodeURIComponent(orderId)}`;
