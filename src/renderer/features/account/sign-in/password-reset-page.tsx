import { Button, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { errorsOn } from '@/renderer/lib/field-errors';
import { useServer } from '@/renderer/lib/session';
import { PageHeader, Section, StackedForm } from '@/renderer/ui/layout';
import { NewPasswordFields, newPasswordProblems } from '@/renderer/ui/password-field';
import { useWrite } from '@/renderer/ui/use-write';
import { resetTokenIn } from '@/shared/domain/account/mailed-links';
import { Mailbox } from '../../practice/mailbox';

function AskForLink({ onToken }: { onToken: (token: string) => void }): ReactNode {
  const request = useWrite('account.requestReset');
  const check = useWrite('account.checkResetToken');
  const [sentTo, setSentTo] = useState<string | null>(null);
  const who = useForm({ initialValues: { resetPasswordId: '' } });
  const pasted = useForm({ initialValues: { token: '' } });

  const ask = who.onSubmit(async (values) => {
    const { outcome } = await request.run(values, errorsOn(who));
    setSentTo(outcome === 'done' ? values.resetPasswordId.trim() : null);
  });
  async function follow(link: string): Promise<void> {
    const token = resetTokenIn(link);
    if ((await check.run({ token }, errorsOn(pasted))).outcome === 'done') onToken(token);
  }

  return (
    <Stack>
      <Section title="1. Minta tautan">
        <StackedForm onSubmit={ask}>
          <TextInput label="E-mail atau nomor ponsel" {...who.getInputProps('resetPasswordId')} />
          <Button type="submit" variant={sentTo === null ? 'filled' : 'default'} loading={who.submitting}>
            Kirim tautan
          </Button>
          {sentTo !== null && (
            <>
              <Text role="status">Jika {sentTo} terdaftar, tautannya sudah dikirim.</Text>
              <Mailbox to={sentTo.includes('@') ? sentTo : null} onLink={(link) => void follow(link)} />
            </>
          )}
        </StackedForm>
      </Section>
      <Section title="2. Tempel tautannya">
        <StackedForm onSubmit={pasted.onSubmit(({ token }) => follow(token))}>
          <TextInput
            label="Tautan atau kode dari pesan"
            autoComplete="off"
            {...pasted.getInputProps('token')}
          />
          <Button type="submit" variant={sentTo === null ? 'default' : 'filled'} loading={check.pending}>
            Lanjutkan
          </Button>
        </StackedForm>
      </Section>
    </Stack>
  );
}

function ChoosePassword({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const reset = useWrite('account.resetPassword', { success: 'Kata sandi diganti. Silakan masuk.' });
  const form = useForm({ initialValues: { password: '', repeated: '' }, validate: newPasswordProblems });
  const submit = form.onSubmit(async ({ password }) => {
    if ((await reset.run({ token, password }, errorsOn(form))).outcome === 'done') await navigate('/masuk');
  });
  return (
    <Section title="3. Buat sandi baru">
      <StackedForm onSubmit={submit}>
        <NewPasswordFields form={form} />
        <Button type="submit" loading={form.submitting}>
          Simpan sandi
        </Button>
      </StackedForm>
    </Section>
  );
}

export function PasswordResetPage(): ReactNode {
  const [token, setToken] = useState<string | null>(null);
  return (
    <Stack maw={480} gap={0}>
      <PageHeader
        title="Lupa sandi"
        subtitle={`Server: ${useServer().name}`}
        parent={{ to: '/masuk', label: 'Masuk' }}
      />
      {token === null ? <AskForLink onToken={setToken} /> : <ChoosePassword token={token} />}
    </Stack>
  );
}
