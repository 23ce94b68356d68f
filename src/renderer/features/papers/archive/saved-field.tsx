import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useArchiveChange, type SchoolScope } from './use-archive';

interface SavedFieldProps extends TextInputProps {
  saved: string;
  onSave: (scope: SchoolScope, typed: string) => Promise<unknown>;
}

interface Edit {
  text: string;
  /** What the field held when the typing began, or was last sent. Null after a save that failed. */
  from: string | null;
}

/** A text in an order's record. It follows the record until it is typed in; Enter or leaving then saves it. */
export function SavedField({ saved, onSave, ...props }: SavedFieldProps): ReactNode {
  const save = useArchiveChange(onSave);
  const [edit, setEdit] = useState<Edit | null>(null);
  function commit(): void {
    if (!edit) return;
    const typed = edit.text.trim();
    if (typed === edit.from) {
      if (!save.isPending) setEdit(null);
      return;
    }
    setEdit({ ...edit, from: typed });
    save.mutate(typed, {
      onSuccess: () => setEdit((now) => (now?.text === edit.text ? null : now)),
      onError: () => setEdit((now) => now && { ...now, from: null }),
    });
  }
  return (
    <TextInput
      value={edit?.text ?? saved}
      autoComplete="off"
      error={save.isError && 'Belum tersimpan'}
      onChange={({ currentTarget }) => setEdit({ text: currentTarget.value, from: edit ? edit.from : saved })}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
      {...props}
    />
  );
}
