import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { MAX_ACCOUNT_CODE, MAX_ACTIVITY, type Booking } from '@/shared/domain/books/cash-book';
import { namedOrder, type OrderFile } from '@/shared/domain/books/spj';
import { SavedField } from './saved-field';

const FIELDS = {
  activity: {
    label: 'Kegiatan',
    maxLength: MAX_ACTIVITY,
    description: 'Untuk rekap Excel. Isi bila belum dipetakan, atau berbeda.',
  },
  accountCode: { label: 'Kode rekening', maxLength: MAX_ACCOUNT_CODE },
};

function BookingField({ file, name }: { file: OrderFile; name: keyof Booking }): ReactNode {
  return (
    <SavedField
      {...FIELDS[name]}
      saved={file[name] ?? ''}
      placeholder="Ikuti pemetaan RKAS"
      onSave={(scope, typed) =>
        invoke('exports.setBooking', { ...scope, ...namedOrder(file.order), booking: { [name]: typed } })
      }
    />
  );
}

/** Where the cash book files an order. */
export function BookingFields({ file }: { file: OrderFile }): ReactNode {
  return (
    <>
      <BookingField file={file} name="activity" />
      <BookingField file={file} name="accountCode" />
    </>
  );
}
