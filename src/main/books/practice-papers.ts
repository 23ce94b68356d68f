import { samplePdf } from '@/pdf/sample';
import type { YearBooks } from '@/shared/bridge/books';
import { checkVoucher, kindOf, plainNumber, vouchersIn } from '@/shared/domain/books/vouchers';
import type { SchoolArchive } from '../papers/archive/school-archive';

/** A practice school's routine spending comes with its papers, so that a trainee's findings are the few that are meant. */
export async function attachPracticePapers(school: SchoolArchive, books: YearBooks): Promise<void> {
  // A voucher that the trainee has worked on is left as it is.
  for (const voucher of vouchersIn(books).filter(
    (each) => each.file === null && each.purchases.length === 0 && kindOf(each) !== 'siplah',
  )) {
    const isByBank = plainNumber(voucher.no).startsWith('BNU');
    for (const { id, label, use } of checkVoucher(voucher, books.checklists)) {
      if (use !== 'required' && !(isByBank && id === 'proof')) continue;
      await school.vouchers.attach(
        voucher.ref,
        id,
        label,
        new Uint8Array(await samplePdf(`${label} ${voucher.no}`).arrayBuffer()),
      );
    }
  }
}
