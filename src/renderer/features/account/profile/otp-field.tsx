import { Anchor, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

export function OtpField({ onAgain, ...props }: TextInputProps & { onAgain: () => void }): ReactNode {
  return (
    <>
      <TextInput label="Kode OTP" inputMode="numeric" autoComplete="off" autoFocus {...props} />
      <Anchor component="button" type="button" ta="left" onClick={onAgain}>
        Kode tidak sampai? Ulangi
      </Anchor>
    </>
  );
}
