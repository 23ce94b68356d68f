import { TextInput, type TextInputProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface SearchFieldProps extends Pick<TextInputProps, 'w' | 'placeholder'> {
  label: string;
  current: string | undefined;
  onSearch: (keyword: string) => void;
}

/** A list's own search box. It searches on Enter. */
export function SearchField({ label, current, onSearch, w = 260, ...props }: SearchFieldProps): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSearch((new FormData(event.currentTarget).get('q') as string).trim());
      }}
    >
      <TextInput
        key={current}
        name="q"
        type="search"
        w={w}
        maxLength={200}
        aria-label={label}
        placeholder={label}
        defaultValue={current}
        leftSection={<IconSearch size={16} />}
        {...props}
      />
    </form>
  );
}
