import { Badge, Button, Group, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { useWrite } from '@/renderer/ui/use-write';
import { verificationIn } from '@/shared/domain/account/mailed-links';
import { Mailbox } from '../../practice/mailbox';

function VerifyDialog({ email, onClose }: { email: string; onClose: () => void }): ReactNode {
  const verify = useWrite('account.verifySchoolEmail', { success: 'E-mail sekolah terverifikasi' });
  const form = useForm({ initialValues: { link: '' } });
  async function follow(link: string): Promise<void> {
    const parts = verificationIn(link);
    if (!parts)
      form.setFieldError(
        'link',
        'Ini bukan tautan verifikasi yang utuh. Salin seluruh tautannya dari e-mail.',
      );
    else if ((await verify.run(parts)).outcome === 'done') onClose();
  }
  return (
    <FormDialog
      title="Verifikasi e-mail sekolah"
      confirmLabel="Verifikasi"
      busy={verify.pending}
      onSubmit={form.onSubmit(({ link }) => follow(link))}
      onClose={onClose}
    >
      <Text>Tautan sudah dikirim ke {email}. Salin dari e-mail itu, lalu tempel di sini.</Text>
      <TextInput label="Tautan verifikasi" autoComplete="off" {...form.getInputProps('link')} />
      <Mailbox to={email} onLink={(link) => void follow(link)} />
    </FormDialog>
  );
}

export function SchoolEmail({ email, isVerified }: { email: string; isVerified: boolean }): ReactNode {
  const send = useWrite('account.sendSchoolEmailLink');
  const [isSent, setSent] = useState(false);
  return (
    <Group gap="xs">
      {email}
      {isVerified ? (
        <Badge color="green">Terverifikasi</Badge>
      ) : (
        <Button
          variant="light"
          size="compact-xs"
          loading={send.pending}
          onClick={() => void send.run({}).then(({ outcome }) => setSent(outcome === 'done'))}
        >
          Kirim tautan verifikasi
        </Button>
      )}
      {isSent && <VerifyDialog email={email} onClose={() => setSent(false)} />}
    </Group>
  );
}
