import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { newPassword } from '@/shared/api/inputs';
import { MIN_PASSWORD } from '@/shared/domain/selling/shop-rules';

export function PasswordField(props: PasswordInputProps): ReactNode {
  return <PasswordInput visibilityToggleButtonProps={{ 'aria-label': 'Tampilkan sandi' }} {...props} />;
}

export function newPasswordProblems({
  password,
  repeated,
}: {
  password: string;
  repeated: string;
}): Record<string, string | undefined> {
  return {
    password: newPassword.safeParse(password).error?.issues[0]?.message,
    repeated: repeated === password ? undefined : 'Tidak sama dengan kata sandi di atas',
  };
}

export function NewPasswordFields({
  form,
  label = 'Kata sandi baru',
}: {
  form: { getInputProps: (name: 'password' | 'repeated') => GetInputPropsReturnType };
  label?: string;
}): ReactNode {
  return (
    <>
      <PasswordField
        label={label}
        description={`Paling sedikit ${MIN_PASSWORD} karakter.`}
        {...form.getInputProps('password')}
      />
      <PasswordField label="Ulangi kata sandi" {...form.getInputProps('repeated')} />
    </>
  );
}
