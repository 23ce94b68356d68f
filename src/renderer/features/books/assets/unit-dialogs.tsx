import { Select, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { optionsOf } from '@/renderer/lib/options';
import { DayInput } from '@/renderer/ui/day-input';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { EMPTY_FIELD } from '@/renderer/ui/prompt-dialog';
import type { UnitChanges } from '@/shared/bridge/assets';
import {
  ASSET_LIMITS,
  CONDITIONS,
  formatRegisterNos,
  type Asset,
  type AssetUnit,
} from '@/shared/domain/books/asset-register';
import { formatDate, type Day } from '@/shared/domain/dates';
import { useArchiveChange, useSchoolToday } from '../../papers/archive/use-archive';
import { HolderField, RoomField } from './fields';

interface Units {
  asset: Asset;
  units: AssetUnit[];
}

export function useUnitsChange({ asset, units }: Units): UseMutationResult<unknown, Error, UnitChanges> {
  return useArchiveChange((scope, changes: UnitChanges) =>
    invoke('assets.changeUnits', { ...scope, id: asset.id, numbers: units.map(({ no }) => no), changes }),
  );
}

/** Where the units differ a field starts empty, and each keeps its own unless something is typed there. */
export function UnitsDialog({
  assets,
  onClose,
  ...chosen
}: Units & { assets: Asset[]; onClose: () => void }): ReactNode {
  const { units } = chosen;
  function shared<Name extends keyof AssetUnit>(name: Name): AssetUnit[Name] | undefined {
    return units.every((unit) => unit[name] === units[0]?.[name]) ? units[0]?.[name] : undefined;
  }
  const form = useForm({
    initialValues: {
      room: shared('room') ?? '',
      holder: shared('holder') ?? '',
      serial: shared('serial') ?? '',
      condition: shared('condition'),
    },
  });
  const save = useUnitsChange(chosen);
  const field = (name: keyof typeof form.values): object => ({
    ...form.getInputProps(name),
    placeholder: shared(name) === undefined ? 'Berbeda-beda, tidak diubah' : undefined,
  });
  const changes = (): UnitChanges =>
    Object.fromEntries(Object.entries(form.values).filter(([name]) => form.isDirty(name)));
  return (
    <FormDialog
      title={`Ubah ${units.length} unit`}
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit(() => save.mutate(changes(), { onSuccess: onClose }))}
    >
      <Text c="dimmed">Nomor register {formatRegisterNos(units)}</Text>
      <RoomField assets={assets} {...field('room')} />
      <HolderField assets={assets} {...field('holder')} />
      {units.length === 1 && (
        <TextInput label="Nomor seri" maxLength={ASSET_LIMITS.line} {...field('serial')} />
      )}
      <Select label="Kondisi" data={optionsOf(CONDITIONS)} {...field('condition')} />
    </FormDialog>
  );
}

export function WriteOffDialog({ onClose, ...chosen }: Units & { onClose: () => void }): ReactNode {
  const { asset, units } = chosen;
  const today = useSchoolToday();
  function dateProblem(date: Day | null): string | null {
    if (date === null) return EMPTY_FIELD;
    if (date > today) return 'Tanggal ini belum tiba.';
    return date < asset.date ? `Barang ini baru diperoleh pada ${formatDate(asset.date)}.` : null;
  }
  const form = useForm<{ date: Day | null; reason: string }>({
    initialValues: { date: today, reason: '' },
    validate: { date: dateProblem, reason: (reason) => (reason.trim() === '' ? EMPTY_FIELD : null) },
  });
  const save = useUnitsChange(chosen);
  return (
    <FormDialog
      title={`Hapuskan ${units.length} unit`}
      confirmLabel="Hapuskan"
      busy={save.isPending}
      onClose={onClose}
      onSubmit={form.onSubmit(({ date, reason }) =>
        save.mutate({ writeOff: { date: date ?? today, reason } }, { onSuccess: onClose }),
      )}
    >
      <Text>
        Nomor {formatRegisterNos(units)} keluar dari KIB sejak tanggal ini. Catatannya tetap tersimpan.
      </Text>
      <DayInput label="Tanggal penghapusan" withAsterisk {...form.getInputProps('date')} />
      <TextInput
        label="Alasan dan nomor surat"
        placeholder="Misalnya: rusak berat, SK 12/2026"
        withAsterisk
        data-autofocus
        maxLength={ASSET_LIMITS.note}
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
