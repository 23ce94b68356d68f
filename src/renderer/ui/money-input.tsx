import { Text, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatNumber, formatRupiah, parseRupiah } from '@/shared/domain/money';

const MAX_LENGTH = 100;

export interface MoneyInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** The text as typed. Read it with `parseRupiah`. */
  value: string;
  onChange: (text: string) => void;
}

/** An amount in rupiah. The text is left alone while it is typed, and any rounding is shown before sending. */
export function MoneyInput({
  value,
  onChange,
  description,
  error,
  onBlur,
  ...props
}: MoneyInputProps): ReactNode {
  const [editing, setEditing] = useState<string | null>(null);
  const parsed = parseRupiah(value);
  const tidy =
    parsed.ok && !parsed.rounded ? formatNumber(parsed.amount) : value.replace(/^\s*rp\.?\s*/i, '');
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      maxLength={MAX_LENGTH}
      leftSection={<Text c="dimmed">Rp</Text>}
      styles={{ input: { textAlign: 'right', fontVariantNumeric: 'tabular-nums' } }}
      {...props}
      value={editing === value ? editing : tidy}
      description={
        parsed.ok && parsed.rounded ? `Dibulatkan menjadi ${formatRupiah(parsed.amount)}` : description
      }
      error={error ?? (editing === null && value !== '' && !parsed.ok ? parsed.message : undefined)}
      onChange={(event) => {
        setEditing(event.currentTarget.value);
        onChange(event.currentTarget.value);
      }}
      onBlur={(event) => {
        setEditing(null);
        onBlur?.(event);
      }}
    />
  );
}
