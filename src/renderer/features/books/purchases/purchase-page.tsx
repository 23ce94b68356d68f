import { IconReceipt } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useListParams } from '@/renderer/lib/use-list-params';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { useDraft } from '@/renderer/ui/use-draft';
import type { BookedSchool, YearBooks } from '@/shared/bridge/books';
import type { SpentItem } from '@/shared/domain/books/spent-items';
import { voucherKey } from '@/shared/domain/books/vouchers';
import { FROM_DISK, useSchool, useSchoolCaption, useSchoolToday } from '../../papers/archive/use-archive';
import { WithSchool, YearOfBooks } from '../books-frame';
import { useVoucherParam } from '../voucher-param';
import { ReceiptForm } from './receipt-form';
import { blankValues, fromVoucher, receiptValues, valuesOf, type ReceiptValues } from './receipt-values';

function Purchase({ books, school }: { books: YearBooks; school: BookedSchool }): ReactNode {
  const id = useListParams().get('id');
  const voucher = useVoucherParam(books);
  const receipt = books.files.find(({ order }) => order.orderId === id)?.receipt;
  const key = `receipt.v1:${school.npsn}:${id ?? (voucher ? voucherKey(voucher.ref) : 'new')}`.slice(0, 300);
  const { saved, save } = useDraft(key, receiptValues);
  const scope = useSchool();
  const items = useQuery({
    queryKey: [scope.accountId, 'voucher items', scope.school, voucher?.ref],
    queryFn: () => (voucher ? invoke('books.voucherItems', { ...scope, voucher: voucher.ref }) : []),
    ...FROM_DISK,
  });
  const [discards, setDiscards] = useState(0);
  const caption = useSchoolCaption() ?? '';
  const today = useSchoolToday();
  if (id !== undefined && !receipt)
    return (
      <Empty
        icon={<IconReceipt />}
        title="Catatan ini tidak ada lagi"
        description="Mungkin sudah dihapus di komputer lain."
      />
    );
  const initial = (booked: SpentItem[]): ReceiptValues =>
    id && receipt ? valuesOf(id, receipt) : voucher ? fromVoucher(voucher, booked) : blankValues(today);
  return (
    <>
      <PageHeader
        title={id ? 'Ubah catatan belanja' : 'Catat belanja lain'}
        subtitle={`${caption} ${voucher ? `Akan ditautkan ke bukti ${voucher.no}.` : 'Dari toko setempat, atau dari mitra SIPLah lain.'}`}
        parent={{ to: '/buku-kas', label: 'Buku kas' }}
      />
      <Loaded query={saved}>
        {(draft) => (
          <Loaded query={items}>
            {(booked) => (
              <ReceiptForm
                key={`${key} ${discards}`}
                books={books}
                npsn={school.npsn}
                voucher={voucher}
                initial={initial(booked)}
                draft={discards === 0 ? draft : null}
                onDraft={save}
                onDiscard={() => {
                  save(null);
                  setDiscards(discards + 1);
                }}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}

export function PurchasePage(): ReactNode {
  return (
    <WithSchool>
      {(school) => <YearOfBooks>{(books) => <Purchase books={books} school={school} />}</YearOfBooks>}
    </WithSchool>
  );
}
