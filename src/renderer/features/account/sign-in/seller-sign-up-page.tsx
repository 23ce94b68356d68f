import { Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { failureOf } from '@/renderer/lib/bridge';
import { placeErrors, problemsIn } from '@/renderer/lib/field-errors';
import { useServer } from '@/renderer/lib/session';
import { PageHeader, Section, StackedForm } from '@/renderer/ui/layout';
import { NewPasswordFields, newPasswordProblems } from '@/renderer/ui/password-field';
import { SignInProblem } from '@/renderer/ui/sign-in-problem';
import { useSignIn } from '@/renderer/ui/use-sign-in';
import { auth } from '@/shared/api/auth';
import { MAX_SHOP_NAME } from '@/shared/domain/selling/shop-rules';

/** Makes a seller's account. The shop's own registration follows once they are in. */
export function SellerSignUpPage(): ReactNode {
  const server = useServer();
  const signIn = useSignIn(server.id);
  const form = useForm({
    initialValues: { store: '', email: '', password: '', repeated: '' },
    validate: (values) => ({
      ...problemsIn(auth.register.input, values),
      ...newPasswordProblems(values),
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
        <StackedForm onSubmit={submit} noValidate>
          <TextInput label="Nama toko" maxLength={MAX_SHOP_NAME} {...form.getInputProps('store')} />
          <TextInput label="E-mail" inputMode="email" {...form.getInputProps('email')} />
          <NewPasswordFields form={form} label="Kata sandi" />
          <SignInProblem error={signIn.error && !failureOf(signIn.error).fields ? signIn.error : null} />
          <Button type="submit" loading={signIn.isPending}>
            Buat akun
          </Button>
        </StackedForm>
      </Section>
    </Stack>
  );
}
