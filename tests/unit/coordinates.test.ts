import { expect, test } from 'vitest';
import { normaliseDegrees, splitCoordinates } from '@/shared/domain/account/coordinates';

test.each(['-6.9, 107.6', '-6.9,107.6', ' (-6.9 107.6) ', '-6,9, 107,6', '-6,9;107,6', '−6.9\t107.6'])(
  '%j is both coordinates',
  (pasted) => expect(splitCoordinates(pasted)).toEqual({ latitude: '-6.9', longitude: '107.6' }),
);

test.each(['-6,9', '-6.9', '-6.9,', '107.6, -6.9', '1.5, 2.5, 3.5', 'Jl. Rekaan', ''])(
  '%j is not',
  (pasted) => expect(splitCoordinates(pasted)).toBeNull(),
);

test('degrees take a decimal comma, and stay on the globe', () => {
  expect(normaliseDegrees(' 107,6 ', 'longitude')).toBe('107.6');
  expect(normaliseDegrees('107,6', 'latitude')).toBeNull();
});
