import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { errorsOn } from '@/renderer/lib/field-errors';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { NewPasswordFields, newPasswordProblems } from '@/renderer/ui/password-field';
import { useWrite } from '@/renderer/ui/use-write';
import { Mailbox } from '../../practice/mailbox';
import { OtpField } from './otp-field';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const requestOtp = useWrite('account.requestOtp');
  const change = useWrite('account.changePassword', { success: 'Kata sandi diganti' });
  const [isSent, setSent] = useState(false);
  const form = useForm({
    initialValues: { otp: '', password: '', repeated: '' },
    validate: newPasswordProblems,
  });
  const submit = form.onSubmit(async ({ otp, password }) => {
    if (!isSent) setSent((await requestOtp.run({})).outcome === 'done');
    else if ((await change.run({ otp, password }, errorsOn(form))).outcome === 'done') onClose();
  });
  return (
    <FormDialog
      title="Ganti kata sandi"
      confirmLabel={isSent ? 'Konfirmasi' : 'Kirim kode'}
      busy={form.submitting}
      onSubmit={submit}
      onClose={onClose}
    >
      <NewPasswordFields form={form} />
      {isSent ? (
        <>
          <OtpField
            {...form.getInputProps('otp')}
            onAgain={() => {
              form.setFieldValue('otp', '');
              setSent(false);
            }}
          />
          <Mailbox />
        </>
      ) : (
        <Text c="dimmed">Server akan mengirim kode ke e-mail atau ponsel Anda untuk memastikannya.</Text>
      )}
    </FormDialog>
  );
}
