import { Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { MoneyInput } from '@/renderer/ui/money-input';
import { CARDS } from '@/shared/domain/books/asset-register';
import type { SchoolRules } from '@/shared/domain/books/rules';
import { useArchiveChange } from '../../papers/archive/use-archive';
import { amountIn, moneyProblem } from './fields';

export function ThresholdsDialog({ rules, onClose }: { rules: SchoolRules; onClose: () => void }): ReactNode {
  const form = useForm({
    initialValues: {
      equipmentThreshold: String(rules.equipmentThreshold),
      bookThreshold: String(rules.bookThreshold),
    },
    validate: { equipmentThreshold: moneyProblem, bookThreshold: moneyProblem },
  });
  const save = useArchiveChange((scope) => {
    // Only what was changed is written, so that another PC's changes stay.
    const changed = Object.entries(form.values).filter(([name]) => form.isDirty(name));
    return invoke('books.saveRules', {
      ...scope,
      rules: Object.fromEntries(changed.map(([name, typed]) => [name, amountIn(typed)])),
    });
  });
  return (
    <FormDialog
      title="Batas kapitalisasi"
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit(() => save.mutate(undefined, { onSuccess: onClose }))}
    >
      <Text c="dimmed">
        Barang yang harga satuannya tidak melewati batas dicatat terpisah, sebagai ekstrakomptabel. Sesuaikan
        dengan ketentuan daerah Anda, atau isi 0 jika tidak ada batas.
      </Text>
      <MoneyInput label={CARDS.B} {...form.getInputProps('equipmentThreshold')} />
      <MoneyInput label={CARDS.E} {...form.getInputProps('bookThreshold')} />
    </FormDialog>
  );
}
