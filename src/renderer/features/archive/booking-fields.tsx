import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_ACCOUNT_CODE, MAX_ACTIVITY, type Booking } from '@/shared/domain/cash-book';
import type { OrderFile } from '@/shared/domain/spj';
import { invoke } from '../../lib/bridge';
import { useArchiveChange } from './use-archive';

const FIELDS = {
  activity: {
    label: 'Kegiatan',
    maxLength: MAX_ACTIVITY,
    description: 'Untuk rekap Excel. Isi bila belum dipetakan, atau berbeda.',
  },
  accountCode: { label: 'Kode rekening', maxLength: MAX_ACCOUNT_CODE },
};

function BookingField({ file, name }: { file: OrderFile; name: keyof Booking }): ReactNode {
  const saved = file[name] ?? '';
  const save = useArchiveChange((accountId, typed: string) =>
    invoke('exports.setBooking', { accountId, orderNo: file.order.orderNo, booking: { [name]: typed } }),
  );
  const commit = ({ value }: HTMLInputElement): void => {
    if (value.trim() !== (save.isPending ? save.variables : saved)) save.mutate(value.trim());
  };
  return (
    <TextInput
      {...FIELDS[name]}
      defaultValue={saved}
      placeholder="Ikuti pemetaan RKAS"
      autoComplete="off"
      error={save.isError && 'Belum tersimpan'}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
    />
  );
}

/** Where the cash book files an order. Enter or leaving a field saves it. */
export function BookingFields({ file }: { file: OrderFile }): ReactNode {
  return (
    <>
      <BookingField file={file} name="activity" />
      <BookingField file={file} name="accountCode" />
    </>
  );
}
