import { Avatar, Button, Group, Stack, Table } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { useActiveId, useDialect } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { Section } from '@/renderer/ui/layout';
import { Picture } from '@/renderer/ui/picture';
import { PromptDialog, textInput } from '@/renderer/ui/prompt-dialog';
import { showError } from '@/renderer/ui/toast';
import { useWrite } from '@/renderer/ui/use-write';
import { formatRupiah } from '@/shared/domain/money';
import { ContactDialog } from './contact-dialog';
import { PasswordDialog } from './password-dialog';
import { PhotoDialog } from './photo-dialog';

type Edit = 'photo' | 'name' | 'email' | 'phone' | 'password';
type User = Record<'name' | 'email' | 'phone' | 'image', string | null>;

function NameDialog({ name, onClose }: { name: string | null; onClose: () => void }): ReactNode {
  const accountId = useActiveId();
  const rename = useWrite('account.rename', { success: 'Nama diganti' });
  return (
    <PromptDialog
      title="Ganti nama"
      disableIcon
      positiveButtonText="Simpan"
      negativeButtonText="Batal"
      inputs={{ name: textInput('Nama', 100, name) }}
      onClose={onClose}
      onSubmit={async (values, onInvalid) => {
        if ((await rename.run(values, { onInvalid })).outcome !== 'done') return;
        onClose();
        await invoke('accounts.refresh', { accountId }).catch(showError);
      }}
    />
  );
}

export function UserSection({ user }: { user: User }): ReactNode {
  const balance = useRead('wallet.balance', {}, { enabled: useDialect().hasWallet, quiet: true }).data;
  const [editing, setEditing] = useState<Edit | null>(null);
  const close = (): void => setEditing(null);
  const rows: [Edit | null, string, string | null][] = [
    ['name', 'Nama', user.name],
    ['email', 'E-mail', user.email],
    ['phone', 'Nomor ponsel', user.phone],
    ['password', 'Kata sandi', '••••••••'],
  ];
  if (balance != null) rows.push([null, 'Saldo', formatRupiah(balance)]);
  return (
    <Section title="Akun">
      <Group align="flex-start" wrap="nowrap" gap="lg">
        <Stack gap="xs" flex="none">
          {user.image ? (
            <Picture image={user.image} size={114} alt="Foto profil" />
          ) : (
            <Avatar size={114} radius="sm" />
          )}
          <Button variant="default" size="xs" onClick={() => setEditing('photo')}>
            Ganti foto
          </Button>
        </Stack>
        <Table verticalSpacing={5}>
          <Table.Tbody>
            {rows.map(([edit, label, value]) => (
              <Table.Tr key={label}>
                <Table.Th scope="row" w={120} fw={400} c="dimmed">
                  {label}
                </Table.Th>
                <Table.Td style={{ overflowWrap: 'anywhere' }}>{value ?? 'Belum diisi'}</Table.Td>
                <Table.Td ta="right">
                  {edit && (
                    <Button
                      variant="subtle"
                      size="compact-xs"
                      aria-label={`Ganti ${label.toLowerCase()}`}
                      onClick={() => setEditing(edit)}
                    >
                      Ganti
                    </Button>
                  )}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Group>
      {editing === 'photo' && <PhotoDialog onClose={close} />}
      {editing === 'name' && <NameDialog name={user.name} onClose={close} />}
      {(editing === 'email' || editing === 'phone') && <ContactDialog kind={editing} onClose={close} />}
      {editing === 'password' && <PasswordDialog onClose={close} />}
    </Section>
  );
}
