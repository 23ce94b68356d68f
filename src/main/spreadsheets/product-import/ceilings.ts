import { catalogue } from '@/shared/api/catalogue';
import type { Rupiah } from '@/shared/domain/money';
import type { Caller } from '../../accounts/accounts';
import { readEach } from '../../data/reads/read-many';
import type { Task } from '../../tasks/tasks';

/** By ISBN. It is null for a book that the book centre gives none for. */
export type Ceilings = ReadonlyMap<string, Rupiah | null>;

export async function readCeilings(
  { client }: Caller,
  isbns: readonly string[],
  task: Task,
): Promise<Ceilings> {
  const books = await readEach(
    'Memeriksa harga eceran tertinggi',
    isbns,
    (isbn) => client.read(catalogue.book, { isbn }),
    task,
  );
  return new Map(isbns.map((isbn, index) => [isbn, books[index]?.price ?? null]));
}
