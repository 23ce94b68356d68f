import { Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { ping, invoke } from '@/renderer/lib/bridge';
import { useAppState, useSession } from '@/renderer/lib/session';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { PasswordField } from '@/renderer/ui/password-field';
import { Notice } from '@/renderer/ui/presets';
import { showError } from '@/renderer/ui/toast';
import { REQUIRED } from '@/shared/api/inputs';
import type { ProxyChallenge } from '@/shared/bridge/state';

export function ProxySignIn({ challenge: { proxy, refusedUser } }: { challenge: ProxyChallenge }): ReactNode {
  const { activeId } = useAppState();
  const form = useForm({
    initialValues: { username: refusedUser ?? '', password: '' },
    validate: {
      username: (name) =>
        name.trim() === '' ? REQUIRED : name.includes(':') ? 'Tidak boleh memuat titik dua' : null,
    },
  });
  const submit = form.onSubmit(async ({ username, password }) => {
    await invoke('network.signInToProxy', { username: username.trim(), password }).catch(showError);
    // Its answer brings the screen back, or this dialog.
    ping(activeId).catch(() => undefined);
  });
  return (
    <FormDialog
      title="Masuk ke proxy"
      confirmLabel="Sambungkan"
      busy={form.submitting}
      onSubmit={submit}
      onClose={() => useSession.setState({ proxyPutOff: true })}
      zIndex={300}
    >
      <Text>
        Jaringan ini memakai proxy <b>{proxy}</b>. Isi dengan akun internet dari teknisi Anda, bukan akun
        SIPLah atau Dapodik.
      </Text>
      {refusedUser !== null && <Notice color="red">Proxy menolak nama pengguna atau kata sandi itu.</Notice>}
      <TextInput label="Nama pengguna" maxLength={300} data-autofocus {...form.getInputProps('username')} />
      <PasswordField label="Kata sandi proxy" maxLength={300} {...form.getInputProps('password')} />
    </FormDialog>
  );
}
