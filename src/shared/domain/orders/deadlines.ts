import { addDays, DAY_MS, dayOf, type Day, type Instant } from '../dates';
import type { Rupiah } from '../money';
import { DEFAULT_TIME_LIMIT_DAYS } from './order-limits';

export function daysBetween(from: Day, to: Day): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** The agreed time from the day of the order, or else 14 calendar days. */
export function deliveryDue({
  orderedAt,
  timeLimit,
}: {
  orderedAt: Instant | null;
  timeLimit: number | null;
}): Day | null {
  return orderedAt === null ? null : addDays(dayOf(orderedAt), timeLimit || DEFAULT_TIME_LIMIT_DAYS);
}

/** One per mille a day of the value before tax, rounded half up. Only a suggestion: a fine is agreed. */
export function suggestedFine(goods: Rupiah, daysLate: number): Rupiah {
  return Math.floor((goods * Math.max(0, daysLate) + 500) / 1000);
}
