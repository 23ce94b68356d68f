import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useArchiveChange } from './use-archive';

interface SavedFieldProps extends TextInputProps {
  saved: string;
  onSave: (accountId: string, typed: string) => Promise<unknown>;
}

/** A text in an order's record. Enter or leaving the field saves it. */
export function SavedField({ saved, onSave, ...props }: SavedFieldProps): ReactNode {
  const save = useArchiveChange(onSave);
  const commit = ({ value }: HTMLInputElement): void => {
    if (value.trim() !== (save.isPending ? save.variables : saved)) save.mutate(value.trim());
  };
  return (
    <TextInput
      defaultValue={saved}
      autoComplete="off"
      error={save.isError && 'Belum tersimpan'}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget)}
      {...props}
    />
  );
}
