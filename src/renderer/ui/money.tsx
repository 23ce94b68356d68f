import { Text, type TextProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';

export function Money({ amount, ...props }: TextProps & { amount: Rupiah | null }): ReactNode {
  return (
    <Text span style={{ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' }} {...props}>
      {formatRupiah(amount)}
    </Text>
  );
}
