import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, dayOf, formatDate, formatDateTime, formatDayAgo } from '@/shared/domain/dates';
import {
  formatLongDate,
  formatShortDate,
  parseInstant,
  parseTypedDay,
  wibTimestamp,
} from '@/shared/domain/dates';

const MIDNIGHT = '2026-11-08T17:00:00.000Z';

test.each(['2026-11-08T17:00:00.000000Z', '2026-11-09 00:00:00', '2026-11-09', '2026-11-09T02:00:00+09:00'])(
  '%s is midnight at UTC+7',
  (text) => {
    expect(parseInstant(text)).toBe(MIDNIGHT);
  },
);

test.each(['', '0000-00-00 00:00:00', '2026-02-30', '2026-11-09 25:00:00', '09-11-2026'])(
  '"%s" is no date',
  (text) => {
    expect(parseInstant(text)).toBeNull();
  },
);

test('the day turns at 17:00 UTC', () => {
  expect([dayOf('2026-11-08T16:59:59Z'), dayOf(MIDNIGHT)]).toEqual(['2026-11-08', '2026-11-09']);
});

test('days add across months and leap years', () => {
  expect([addDays('2028-02-28', 1), addDays('2026-01-01', -1)]).toEqual(['2028-02-29', '2025-12-31']);
});

test('a typed date is day first', () => {
  expect(['9-11-2026', '09/11/2026', '2026-11-09', '31-11-2026', '9-11-26'].map(parseTypedDay)).toEqual([
    '2026-11-09',
    '2026-11-09',
    '2026-11-09',
    null,
    null,
  ]);
});

test('dates are shown at UTC+7, in Indonesian', () => {
  expect(formatDate(MIDNIGHT)).toBe('09-11-2026');
  expect(formatDateTime(MIDNIGHT)).toBe('09-11-2026 00:00:00');
  expect(formatShortDate('2026-08-05')).toBe('05 Agu 2026');
  expect(formatLongDate('2026-05-01')).toBe('1 Mei 2026');
  expect(formatDate(null)).toBe('—');
});

test('today and yesterday go by the calendar, not by 24 hours', () => {
  const moments = [MIDNIGHT, '2026-11-08T16:59:00Z', '2026-11-07T16:59:00Z'];
  expect(moments.map((moment) => formatDayAgo(moment, new Date(MIDNIGHT)))).toEqual([
    'Hari ini',
    'Kemarin',
    '07-11-2026',
  ]);
});

test('a moment survives the backend’s zoneless form', () => {
  const roundTrip = fc.property(fc.integer({ min: 0, max: 4_000_000_000 }), (seconds) => {
    const moment = new Date(seconds * 1000);
    expect(parseInstant(wibTimestamp(moment))).toBe(moment.toISOString());
  });
  fc.assert(roundTrip, { seed: 7 });
});
