import { Alert, Anchor, Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { REQUIRED } from '@/shared/api/inputs';
import type { SignInMethod } from '@/shared/bridge/contract';
import { failureOf } from '../../lib/bridge';
import { Section } from '../../ui/layout';
import { useSignIn } from './use-sign-in';

export function SignInProblem({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Alert color="red" p="xs">
        {failureOf(error).message}
      </Alert>
    )
  );
}

/** People paste the whole address that Dapodik or an e-mail sent them to, as often as the code in it. */
function toMethod(pasted: string): SignInMethod {
  const query = URL.parse(pasted.trim().replaceAll('+', '%2B'))?.searchParams;
  const token = query?.get('token');
  return token ? { token } : { code: query?.get('code') ?? pasted };
}

export function SchoolSignIn({ serverId }: { serverId: string }): ReactNode {
  const signIn = useSignIn(serverId);
  const form = useForm({ initialValues: { code: '' }, validate: { code: isNotEmpty(REQUIRED) } });
  return (
    <Section title="Sekolah">
      <form onSubmit={form.onSubmit(({ code }) => signIn.mutate(toMethod(code)))}>
        <Stack gap="sm">
          <TextInput
            label="Kode atau tautan masuk"
            description="Tempel kode dari Dapodik, atau tautan masuk dari e-mail."
            autoComplete="off"
            {...form.getInputProps('code')}
          />
          <SignInProblem error={signIn.error} />
          <Button type="submit" variant="default" loading={signIn.isPending}>
            Masuk sebagai sekolah
          </Button>
        </Stack>
      </form>
    </Section>
  );
}

export function SellerSignIn({ serverId }: { serverId: string }): ReactNode {
  const signIn = useSignIn(serverId);
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: { email: isNotEmpty(REQUIRED), password: isNotEmpty(REQUIRED) },
  });
  return (
    <Section title="Penjual">
      <form onSubmit={form.onSubmit((values) => signIn.mutate(values))}>
        <Stack gap="sm">
          <TextInput label="E-mail" inputMode="email" {...form.getInputProps('email')} />
          <PasswordInput
            label="Kata sandi"
            visibilityToggleButtonProps={{ 'aria-label': 'Tampilkan sandi' }}
            {...form.getInputProps('password')}
          />
          <SignInProblem error={signIn.error} />
          <Button type="submit" variant="default" loading={signIn.isPending}>
            Masuk sebagai penjual
          </Button>
          <Anchor
            component={Link}
            to={`/daftar?${new URLSearchParams({ server: serverId }).toString()}`}
            ta="center"
          >
            Belum punya toko? Buka toko baru
          </Anchor>
        </Stack>
      </form>
    </Section>
  );
}
