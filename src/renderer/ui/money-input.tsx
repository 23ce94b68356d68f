import { Text, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatNumber, formatRupiah, maskThousands, parseRupiah } from '@/shared/domain/money';

const MAX_LENGTH = 100;

function isKeystroke(event: Event): boolean {
  if (!(event instanceof InputEvent)) return false;
  return (
    event.inputType.startsWith('delete') ||
    (event.inputType === 'insertText' && /^\d$/.test(event.data ?? ''))
  );
}

export interface MoneyInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** The text as typed. Read it with `parseRupiah`. */
  value?: string;
  onChange: (text: string) => void;
}

/** An amount in rupiah. Keystrokes are masked, pasted text is left alone, and any rounding is shown before sending. */
export function MoneyInput({
  value = '',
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
  const shown = editing === value ? editing : tidy;
  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      maxLength={MAX_LENGTH}
      leftSection={<Text c="dimmed">Rp</Text>}
      styles={{ input: { textAlign: 'right', fontVariantNumeric: 'tabular-nums' } }}
      {...props}
      value={shown}
      description={
        parsed.ok && parsed.rounded ? `Dibulatkan menjadi ${formatRupiah(parsed.amount)}` : description
      }
      error={error ?? (editing === null && value !== '' && !parsed.ok ? parsed.message : undefined)}
      onChange={({ currentTarget: input, nativeEvent }) => {
        if (isKeystroke(nativeEvent)) {
          const { text, caret } = maskThousands(
            shown,
            input.value,
            input.selectionStart ?? input.value.length,
          );
          // Set here rather than by React, which would move the caret to the end.
          input.value = text;
          input.setSelectionRange(caret, caret);
        }
        setEditing(input.value);
        onChange(input.value);
      }}
      onBlur={(event) => {
        setEditing(null);
        onBlur?.(event);
      }}
    />
  );
}
