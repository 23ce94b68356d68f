import type { YearBooks } from '@/shared/bridge/books';
import { voucherFinder, vouchersIn, type BookedVoucher } from '@/shared/domain/books/vouchers';
import { useListParams } from '../../lib/use-list-params';

/** The voucher that the address names. */
export function useVoucherParam(books: YearBooks): BookedVoucher | undefined {
  const { get } = useListParams();
  const ref = { month: `${books.year}-${get('bulan')}`, no: get('no') ?? '', source: get('dana') ?? '' };
  return voucherFinder(vouchersIn(books))(ref);
}
