// The simulated book centre. It knows the practice shops' books, and its decrees are made up.
import type { Day } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import { isbnFor, pick } from '../seed/chance';
import { SHELVES } from '../seed/goods';

interface Book {
  isbn: string;
  title: string;
  price: Rupiah;
  author: string;
  publisher: string;
  decree_no: string;
  decree_date: Day;
}

/** Too old to qualify, so that the warning can be seen. */
const OUTDATED = { title: 'Atlas Indonesia dan Dunia', date: '2014-08-11' };

function decreeDateOf(title: string): Day {
  return title === OUTDATED.title ? OUTDATED.date : `${2020 + pick(title, 5)}-0${1 + pick(title, 9)}-15`;
}

/** Null for an ISBN that it does not know. */
export function lookUpBook(isbn: string): Book | null {
  for (const { brand, goods } of SHELVES.filter((shelf) => shelf.kind === 'Buku')) {
    const book = goods.find(([name]) => isbnFor(name) === isbn);
    if (!book) continue;
    const [title, price] = book;
    const date = decreeDateOf(title);
    return {
      ...{ isbn, title, price },
      author: 'Tim Penulis Contoh',
      publisher: brand,
      decree_no: `${isbn.slice(8, 12)}/LATIHAN/${date.slice(0, 4)}`,
      decree_date: date,
    };
  }
  return null;
}
