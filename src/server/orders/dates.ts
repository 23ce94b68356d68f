import { dayOf, formatDate, type Day } from '@/shared/domain/dates';
import type { Row, Work } from '../db/tables';
import { invalid } from '../http/errors';

/** A date on an order's papers lies between the day it was placed and today, at UTC+7. */
export function requireDayOfOrder({ now }: Work, order: Row<'orders'>, field: string, day: Day): void {
  if (day < dayOf(order.created_at)) {
    throw invalid(field, `Tanggal tidak boleh sebelum tanggal pesanan (${formatDate(order.created_at)}).`);
  }
  if (day > dayOf(now)) throw invalid(field, 'Tanggal tidak boleh melewati hari ini.');
}
