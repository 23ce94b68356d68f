import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { Transfers } from '@/main/papers/documents/transfers';

test.each([
  [0, 1],
  [2_000_000, 1],
  [4_000_001, 3],
])('%i bytes arrive whole, in %i parts that each carry no more than themselves', (size, count) => {
  const transfers = new Transfers();
  const bytes = randomBytes(size);
  const parts = [transfers.first('a', bytes)];
  while (parts.at(-1).next) parts.push(transfers.next('a', parts.at(-1).next));
  expect(parts).toHaveLength(count);
  expect(Buffer.concat(parts.map((part) => part.bytes)).equals(bytes)).toBe(true);
  expect(parts.reduce((total, part) => total + part.bytes.buffer.byteLength, 0)).toBe(size);
});

test('a part is given once, and only to the account that opened the document', () => {
  const transfers = new Transfers();
  const { next } = transfers.first('a', new Uint8Array(3_000_000));
  expect(() => transfers.next('b', next)).toThrow('sudah ditutup');
  expect(transfers.next('a', next).bytes.length).toBe(1_000_000);
  expect(() => transfers.next('a', next)).toThrow('sudah ditutup');
});
