// The flash sales take turns by the day, so some are running whenever the marketplace is opened.
import { addDays, DAY_MS, dayOf, type Instant } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import type { Row } from '../db/tables';

export const FLASH_TURNS = 3;

export function flashTurn(now: Date): number {
  return (Date.parse(dayOf(now)) / DAY_MS) % FLASH_TURNS;
}

/** Null unless it is running. It ends at midnight, UTC+7. */
export function flashSaleOf(product: Row<'products'>, now: Date): { price: Rupiah; endsAt: Instant } | null {
  if (product.flash_price === null || product.flash_turn !== flashTurn(now)) return null;
  return {
    price: product.flash_price,
    endsAt: new Date(`${addDays(dayOf(now), 1)}T00:00:00+07:00`).toISOString(),
  };
}
