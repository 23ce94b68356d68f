import { Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { errorsOn } from '@/renderer/lib/field-errors';
import { useAccount } from '@/renderer/lib/session';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { PasswordField } from '@/renderer/ui/password-field';
import { useWrite } from '@/renderer/ui/use-write';
import { normalisePhone } from '@/shared/domain/account/school';
import { Mailbox } from '../../practice/mailbox';
import { OtpField } from './otp-field';

const KINDS = {
  email: {
    title: 'Ganti e-mail',
    label: 'E-mail baru',
    confirm: 'account.confirmEmail',
    done: 'E-mail diganti',
  },
  phone: {
    title: 'Ganti nomor ponsel',
    label: 'Nomor ponsel baru',
    confirm: 'account.confirmPhone',
    done: 'Nomor ponsel diganti',
  },
} as const;

/** A new address or number takes effect once the code sent to it is typed back. */
export function ContactDialog({
  kind,
  onClose,
}: {
  kind: keyof typeof KINDS;
  onClose: () => void;
}): ReactNode {
  const { title, label, confirm: confirmName, done } = KINDS[kind];
  // Schools sign in through Dapodik, and need have no password.
  const hasPassword = useAccount()?.role === 'seller';
  const checkPassword = useWrite('account.checkPassword');
  const changeEmail = useWrite('account.changeEmail');
  const changePhone = useWrite('account.changePhone');
  const confirm = useWrite(confirmName, { success: done });
  const [sentTo, setSentTo] = useState<string | null>(null);
  const form = useForm({ initialValues: { email: '', phone: '', password: '', otp: '' } });
  const onForm = errorsOn(form);

  async function sendCode({ email, phone, password }: typeof form.values): Promise<void> {
    if (hasPassword && (await checkPassword.run({ password }, onForm)).outcome !== 'done') return;
    const { outcome } = await (kind === 'email'
      ? changeEmail.run({ email }, onForm)
      : changePhone.run({ phone }, onForm));
    form.setFieldValue('otp', '');
    if (outcome === 'done') setSentTo(kind === 'email' ? email.trim() : normalisePhone(phone));
  }
  const submit = form.onSubmit(async (values) => {
    if (sentTo === null) await sendCode(values);
    else if ((await confirm.run({ otp: values.otp }, onForm)).outcome === 'done') onClose();
  });

  return (
    <FormDialog
      title={title}
      confirmLabel={sentTo === null ? 'Kirim kode' : 'Konfirmasi'}
      busy={form.submitting}
      onSubmit={submit}
      onClose={onClose}
    >
      {sentTo === null ? (
        <>
          <TextInput
            label={label}
            inputMode={kind === 'email' ? 'email' : 'tel'}
            data-autofocus
            {...form.getInputProps(kind)}
          />
          {hasPassword && <PasswordField label="Kata sandi sekarang" {...form.getInputProps('password')} />}
        </>
      ) : (
        <>
          <Text>Kode sudah dikirim ke {sentTo}.</Text>
          <OtpField {...form.getInputProps('otp')} onAgain={() => setSentTo(null)} />
          <Mailbox to={sentTo} />
        </>
      )}
    </FormDialog>
  );
}
