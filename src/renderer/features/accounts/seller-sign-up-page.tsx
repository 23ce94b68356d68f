import { Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { auth } from '@/shared/api/auth';
import { MAX_SHOP_NAME, MIN_PASSWORD } from '@/shared/domain/shop-rules';
import { failureOf } from '../../lib/bridge';
import { placeErrors, problemsIn } from '../../lib/field-errors';
import { useAppState, useServer } from '../../lib/session';
import { useListParams } from '../../lib/use-list-params';
import { PageHeader, Section } from '../../ui/layout';
import { SignInProblem } from './sign-in-forms';
import { useSignIn } from './use-sign-in';

const REVEAL = { 'aria-label': 'Tampilkan sandi' };

/** Makes a seller's account. The shop's own registration follows once they are in. */
export function SellerSignUpPage(): ReactNode {
  const asked = useListParams().get('server');
  const active = useServer();
  const server = useAppState().servers.find(({ id }) => id === asked) ?? active;
  const signIn = useSignIn(server.id);
  const form = useForm({
    initialValues: { store: '', email: '', password: '', repeated: '' },
    validate: (values) => ({
      ...problemsIn(auth.register.input, values),
      ...(values.repeated !== values.password && { repeated: 'Tidak sama dengan kata sandi di atas' }),
    }),
  });
  const submit = form.onSubmit(({ store, email, password }) =>
    signIn.mutate(
      { store, email, password },
      { onError: (error) => placeErrors(failureOf(error).fields ?? {}, form) },
    ),
  );

  return (
    <Stack maw={480} gap={0}>
      <PageHeader
        title="Buka toko baru"
        subtitle={`Server: ${server.name}`}
        parent={{ to: '/masuk', label: 'Masuk' }}
      />
      <Section title="Akun penjual">
        <form onSubmit={submit} noValidate>
          <Stack gap="sm">
            <TextInput label="Nama toko" maxLength={MAX_SHOP_NAME} {...form.getInputProps('store')} />
            <TextInput label="E-mail" inputMode="email" {...form.getInputProps('email')} />
            <PasswordInput
              label="Kata sandi"
              description={`Paling sedikit ${MIN_PASSWORD} karakter.`}
              visibilityToggleButtonProps={REVEAL}
              {...form.getInputProps('password')}
            />
            <PasswordInput
              label="Ulangi kata sandi"
              visibilityToggleButtonProps={REVEAL}
              {...form.getInputProps('repeated')}
            />
            <SignInProblem error={signIn.error && !failureOf(signIn.error).fields ? signIn.error : null} />
            <Button type="submit" loading={signIn.isPending}>
              Buat akun
            </Button>
          </Stack>
        </form>
      </Section>
    </Stack>
  );
}
