import { NumberInput, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { SchoolRules } from '@/shared/domain/books/rules';
import { invoke } from '../../lib/bridge';
import { FormDialog } from '../../ui/form-dialog';
import { useArchiveChange } from '../papers/archive/use-archive';

/** The register of assets has a dialog of its own for its thresholds. */
type Name = Exclude<keyof SchoolRules, `${string}Threshold`>;

const FIELDS: Record<Name, { label: string; suffix: string; description?: string }> = {
  buku: { label: 'Buku, paling sedikit', suffix: '%' },
  pemeliharaan: { label: 'Pemeliharaan, paling banyak', suffix: '%' },
  honor: {
    label: 'Honor, paling banyak',
    suffix: '%',
    description: '20% di sekolah negeri, dan 40% di sekolah swasta.',
  },
  matchDays: {
    label: 'Jarak tanggal bayar dan tanggal bukti',
    suffix: ' hari',
    description: 'Lebih jauh dari ini, belanja tidak ditautkan sendiri.',
  },
};
const NAMES = Object.keys(FIELDS) as Name[];

const outOfRange = (value: unknown): string | null =>
  typeof value === 'number' && value >= 0 && value <= 100 ? null : 'Isi dengan angka 0 sampai 100.';

export function RulesDialog({ rules, onClose }: { rules: SchoolRules; onClose: () => void }): ReactNode {
  const form = useForm({
    initialValues: rules,
    validate: Object.fromEntries(NAMES.map((name) => [name, outOfRange])),
  });
  const save = useArchiveChange((scope, values: SchoolRules) => {
    // Only what was changed is written, so that another PC's changes stay.
    const changed = NAMES.filter((name) => form.isDirty(name)).map((name) => [name, values[name]] as const);
    return invoke('books.saveRules', { ...scope, rules: Object.fromEntries(changed) });
  });
  return (
    <FormDialog
      title="Batas sekolah ini"
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit((values) => save.mutate(values, { onSuccess: onClose }))}
    >
      <Text c="dimmed">
        Sesuaikan dengan ketentuan dinas Anda. Batas ini hanya pengingat, dan tidak menghalangi apa pun.
      </Text>
      {NAMES.map((name) => (
        <NumberInput
          key={name}
          {...FIELDS[name]}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          {...form.getInputProps(name)}
        />
      ))}
    </FormDialog>
  );
}
