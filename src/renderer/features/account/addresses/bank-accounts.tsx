import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { errorsOn, problemsIn } from '@/renderer/lib/field-errors';
import { useRead } from '@/renderer/lib/use-read';
import { AccountNumberInput } from '@/renderer/ui/contact-fields';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { Section } from '@/renderer/ui/layout';
import { ListSelect } from '@/renderer/ui/list-select';
import { Loaded } from '@/renderer/ui/loaded';
import { RowActions, type EditorProps } from '@/renderer/ui/row-actions';
import { Caption } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import { bankAccountDetails, type BankAccount } from '@/shared/api/addresses';

function BankAccountDialog({ row: account, onClose }: EditorProps<BankAccount>): ReactNode {
  const add = useWrite('addresses.addBankAccount', { success: 'Rekening disimpan' });
  const edit = useWrite('addresses.editBankAccount', { success: 'Rekening disimpan' });
  const form = useForm({
    initialValues: {
      name: account?.name ?? '',
      accountNo: account?.accountNo ?? '',
      bankId: account?.bank?.id ?? '',
    },
    validate: (values) => problemsIn(bankAccountDetails, values),
  });
  const submit = form.onSubmit(async (values) => {
    const options = errorsOn(form);
    const { outcome } = await (account
      ? edit.run({ ...values, bankAccountId: account.id }, options)
      : add.run(values, options));
    if (outcome === 'done') onClose();
  });
  return (
    <FormDialog
      title={`${account ? 'Ubah' : 'Tambah'} rekening bank`}
      busy={form.submitting}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label="Nama pemilik rekening"
        withAsterisk
        maxLength={100}
        data-autofocus
        {...form.getInputProps('name')}
      />
      <AccountNumberInput {...form.getInputProps('accountNo')} />
      <ListSelect
        label="Bank"
        withAsterisk
        query={useRead('regions.banks', {})}
        value={form.values.bankId}
        error={form.errors.bankId}
        onChange={(id) => form.setFieldValue('bankId', id)}
      />
    </FormDialog>
  );
}

export function BankAccounts(): ReactNode {
  const accounts = useRead('addresses.bankAccounts', {});
  const remove = useWrite('addresses.removeBankAccount', { success: 'Rekening dihapus' });
  const [editing, setEditing] = useState<{ account: BankAccount | null } | null>(null);
  const add = accounts.isSuccess && (
    <Button
      variant="default"
      size="xs"
      aria-label="Tambah rekening"
      onClick={() => setEditing({ account: null })}
    >
      Tambah
    </Button>
  );
  return (
    <Section title="Rekening sekolah" aside={add}>
      <Loaded query={accounts} height={80}>
        {(rows) => (
          <Stack gap="xs">
            {rows.length === 0 && (
              <Text c="dimmed">Rekening yang disimpan mengisi sendiri bukti transfer manual.</Text>
            )}
            {rows.map((account) => (
              <Group key={account.id} justify="space-between" wrap="nowrap">
                <div>
                  <Text fw={600}>{account.accountNo}</Text>
                  <Caption>{[account.bank?.name, account.name].filter(Boolean).join(' · ')}</Caption>
                </div>
                <RowActions
                  name={account.accountNo ?? 'rekening'}
                  consequence="Pembayaran yang sudah tercatat tidak berubah."
                  onEdit={() => setEditing({ account })}
                  onRemove={() => remove.run({ bankAccountId: account.id })}
                />
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
      {editing && <BankAccountDialog row={editing.account} onClose={() => setEditing(null)} />}
    </Section>
  );
}

/** The school's saved accounts, each a click away from filling in a transfer. */
export function SavedAccountChoices({
  onPick,
}: {
  onPick: (account: { bankOrigin: string; bankAccount: string }) => void;
}): ReactNode {
  const accounts = useRead('addresses.bankAccounts', {}, { quiet: true }).data ?? [];
  if (accounts.length === 0) return null;
  return (
    <Group gap={6}>
      {accounts.map(({ id, bank, accountNo }) => (
        <Button
          key={id}
          variant="light"
          size="compact-sm"
          onClick={() => onPick({ bankOrigin: bank?.name ?? '', bankAccount: accountNo ?? '' })}
        >
          Dari {bank?.name} {accountNo}
        </Button>
      ))}
    </Group>
  );
}
