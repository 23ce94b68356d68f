import { Button, Divider, Group, Text, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { IconSchool } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { errorsOn } from '@/renderer/lib/field-errors';
import { useServer } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { StackedForm, StackedSection } from '@/renderer/ui/layout';
import { SignInProblem } from '@/renderer/ui/sign-in-problem';
import { Caption, Notice } from '@/renderer/ui/presets';
import { useSignIn } from '@/renderer/ui/use-sign-in';
import { useWrite } from '@/renderer/ui/use-write';
import { REQUIRED } from '@/shared/api/inputs';
import { signInMethodIn } from '@/shared/domain/account/mailed-links';
import { Mailbox } from '../../practice/mailbox';
import { SiteSignIn } from './site-sign-in';

function EmailLink({ onLink }: { onLink: (link: string) => void }): ReactNode {
  const send = useWrite('account.sendLoginEmail');
  const [sentTo, setSentTo] = useState<string | null>(null);
  const form = useForm({ initialValues: { email: '' } });
  const submit = form.onSubmit(async (values) => {
    const { outcome } = await send.run(values, errorsOn(form));
    setSentTo(outcome === 'done' ? values.email.trim() : null);
  });
  return (
    <>
      <form onSubmit={submit}>
        <Group gap="xs" align="flex-start" wrap="nowrap">
          <TextInput flex={1} label="E-mail sekolah" inputMode="email" {...form.getInputProps('email')} />
          <Button type="submit" variant="default" mt={22} loading={form.submitting}>
            Kirim tautan
          </Button>
        </Group>
      </form>
      {sentTo !== null && (
        <>
          <Text role="status">
            Jika {sentTo} terdaftar, tautannya sudah dikirim. Klik tautan itu, atau tempel di bawah.
          </Text>
          <Mailbox to={sentTo} onLink={onLink} />
        </>
      )}
    </>
  );
}

export function SchoolSignIn(): ReactNode {
  const { id, practice, settings } = useServer();
  const signIn = useSignIn(id);
  const isDapodikUp = useRead('account.dapodikStatus', {}, { quiet: true, forget: true }).data;
  const form = useForm({ initialValues: { code: '' }, validate: { code: isNotEmpty(REQUIRED) } });
  const hasPage = practice || settings.identityUrl !== null;
  const byWindow = signIn.isPending && signIn.variables === 'dapodik';
  return (
    <StackedSection title="Sekolah">
      {isDapodikUp === false && (
        <Notice color="orange" role="note">
          Dapodik sedang tidak dapat dihubungi. Masuklah lewat e-mail, atau coba lagi nanti.
        </Notice>
      )}
      {hasPage && (
        <Button
          leftSection={<IconSchool size={18} />}
          variant={practice ? 'default' : 'filled'}
          loading={byWindow}
          onClick={() => signIn.mutate('dapodik')}
        >
          Masuk dengan Dapodik
        </Button>
      )}
      <SiteSignIn as="buyer" variant={hasPage ? 'default' : 'filled'} />
      {!hasPage && (
        <Caption>
          Di situs itu, masuklah dengan akun Dapodik seperti biasa. Jendelanya menutup sendiri.
        </Caption>
      )}
      <Divider label="atau" />
      <EmailLink onLink={(link) => signIn.mutate(signInMethodIn(link))} />
      <StackedForm onSubmit={form.onSubmit(({ code }) => signIn.mutate(signInMethodIn(code)))}>
        <TextInput
          label="Kode atau tautan masuk"
          description="Tempel kode dari Dapodik, atau tautan masuk dari e-mail."
          autoComplete="off"
          {...form.getInputProps('code')}
        />
        <SignInProblem error={signIn.error} />
        <Button type="submit" variant="default" loading={signIn.isPending && !byWindow}>
          Masuk sebagai sekolah
        </Button>
      </StackedForm>
    </StackedSection>
  );
}
