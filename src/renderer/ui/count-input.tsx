import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';

export interface CountInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** Digits, or empty. */
  value?: string;
  onChange: (digits: string) => void;
}

/** A whole number. Other text is refused whole: dropping the comma from a pasted `2,5` would make it 25. */
export function CountInput({ value = '', onChange, error, onBlur, ...props }: CountInputProps): ReactNode {
  const [refused, setRefused] = useState(false);
  return (
    <TextInput
      inputMode="numeric"
      autoComplete="off"
      {...props}
      value={value}
      error={refused ? 'Hanya angka' : error}
      onBlur={(event) => {
        setRefused(false);
        onBlur?.(event);
      }}
      onChange={(event) => {
        const typed = event.currentTarget.value.trim();
        const accepted = /^(\d{0,9}|\d{1,3}(\.\d{3}){1,2})$/.test(typed);
        setRefused(!accepted);
        if (accepted) onChange(typed.replaceAll('.', ''));
      }}
    />
  );
}
