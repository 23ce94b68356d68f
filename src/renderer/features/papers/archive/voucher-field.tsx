import type { TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { MAX_VOUCHER_NO, namedOrder, type OrderFile } from '@/shared/domain/books/spj';
import { SavedField } from './saved-field';

/** The cash book's number for an order. */
export function VoucherField({
  file: { order, voucherNo },
  ...props
}: TextInputProps & { file: OrderFile }): ReactNode {
  return (
    <SavedField
      saved={voucherNo}
      maxLength={MAX_VOUCHER_NO}
      onSave={(scope, typed) =>
        invoke('archive.setVoucher', { ...scope, ...namedOrder(order), voucherNo: typed })
      }
      {...props}
    />
  );
}
