import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_VOUCHER_NO, type OrderFile } from '@/shared/domain/spj';
import { invoke } from '../../lib/bridge';
import { useArchiveChange } from './use-archive';

/** The cash book's number for an order. Enter or leaving the field saves it. */
export function VoucherField({
  file: { order, voucherNo },
  ...props
}: TextInputProps & { file: OrderFile }): ReactNode {
  const save = useArchiveChange((accountId, typed: string) =>
    invoke('archive.setVoucher', { accountId, orderNo: order.orderNo, voucherNo: typed }),
  );
  const commit = ({ value }: HTMLInputElement): void => {
    if (value.trim() !== (save.isPending ? save.variables : voucherNo)) save.mutate(value.trim());
  };
  return (
    <TextInput
      defaultValue={voucherNo}
      maxLength={MAX_VOUCHER_NO}
      autoComplete="off"
      error={save.isError && 'Belum tersimpan'}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
      {...props}
    />
  );
}
