import { Button, Group, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useServer } from '@/renderer/lib/session';
import { Section, StackedForm } from '@/renderer/ui/layout';
import { PasswordField } from '@/renderer/ui/password-field';
import { SignInProblem } from '@/renderer/ui/sign-in-problem';
import { TextLink } from '@/renderer/ui/presets';
import { useSignIn } from '@/renderer/ui/use-sign-in';
import { REQUIRED } from '@/shared/api/inputs';
import { SiteSignIn } from './site-sign-in';

export function SellerSignIn(): ReactNode {
  const signIn = useSignIn(useServer().id);
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: { email: isNotEmpty(REQUIRED), password: isNotEmpty(REQUIRED) },
  });
  return (
    <Section title="Penjual">
      <StackedForm onSubmit={form.onSubmit((values) => signIn.mutate(values))}>
        <TextInput label="E-mail" inputMode="email" {...form.getInputProps('email')} />
        <PasswordField label="Kata sandi" {...form.getInputProps('password')} />
        <SignInProblem error={signIn.error} />
        <Button type="submit" variant="default" loading={signIn.isPending}>
          Masuk sebagai penjual
        </Button>
        <SiteSignIn as="seller" />
        <Group justify="space-between">
          <TextLink to="/lupa-sandi">Lupa sandi</TextLink>
          <TextLink to="/daftar">Belum punya toko? Buka toko baru</TextLink>
        </Group>
      </StackedForm>
    </Section>
  );
}
