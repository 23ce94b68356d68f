import { TextInput } from '@mantine/core';
import type { ClipboardEvent, ReactNode } from 'react';
import { useDialect } from '@/renderer/lib/session';
import { splitCoordinates } from '@/shared/domain/account/coordinates';
import type { ShopFormProps } from './shop-values';

export function CoordinateFields({ form }: ShopFormProps): ReactNode {
  const shared = {
    withAsterisk: useDialect().needsCoordinates,
    autoComplete: 'off',
    onPaste(event: ClipboardEvent): void {
      const both = splitCoordinates(event.clipboardData.getData('text'));
      if (!both) return;
      event.preventDefault();
      form.setValues(both);
    },
  };
  return (
    <>
      <TextInput
        {...shared}
        label="Lintang"
        placeholder="-6.9"
        description="Koordinat yang disalin dari peta boleh ditempel sekaligus."
        {...form.getInputProps('latitude')}
      />
      <TextInput {...shared} label="Bujur" placeholder="107.6" {...form.getInputProps('longitude')} />
    </>
  );
}
