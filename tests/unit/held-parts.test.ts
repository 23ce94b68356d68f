import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { HeldParts, partsOfFile } from '@/main/tasks/held-parts';
import { partsOf } from '@/shared/bridge/parts';

function collected(held, list) {
  const parts = [];
  for (let part; (part = held.next(list));) parts.push(part);
  return parts;
}

test.each([0, 1, 2_000_000, 2_000_001, 4_500_000])(
  'a file of %i bytes crosses whole, in parts with no spare buffer',
  (size) => {
    const [held, bytes] = [new HeldParts(), randomBytes(size)];
    const parts = collected(held, held.hold(partsOfFile(bytes), 'a')).flat();
    expect(Buffer.concat(parts).equals(bytes)).toBe(true);
    expect(parts).toHaveLength(Math.ceil(size / 2_000_000));
    expect(parts.every((part) => part.buffer.byteLength === part.length)).toBe(true);
  },
);

test('a long list crosses whole and in order', () => {
  const [held, rows] = [new HeldParts(), Array.from({ length: 2500 }, (_, at) => at)];
  const parts = collected(held, held.hold(partsOf(rows).values()));
  expect(parts.map(({ length }) => length)).toEqual([1000, 1000, 500]);
  expect(parts.flat()).toEqual(rows);
});

test('another account gets no part, and a list that was dropped never passes for an ended one', () => {
  const held = new HeldParts();
  const list = held.hold(partsOfFile(new Uint8Array(3_000_000)), 'a');
  expect(() => held.next({ ...list, accountId: 'b' })).toThrow('Dokumen sudah ditutup');
  expect(held.next(list)).toHaveLength(1);
  for (let later = 0; later < 4; later++) held.hold([].values());
  expect(() => held.next(list)).toThrow('Dokumen sudah ditutup');
});
