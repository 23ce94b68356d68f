// A list's filters, each of which keeps its value in the address.
import { Select, type SelectProps } from '@mantine/core';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useListParams } from '../lib/use-list-params';
import { SearchField } from './search-field';

export function FilterSearch(
  props: Omit<ComponentProps<typeof SearchField>, 'current' | 'onSearch'>,
): ReactNode {
  const { get, set } = useListParams();
  return <SearchField {...props} current={get('q')} onSearch={(q) => set({ q })} />;
}

/** `name` is its parameter in the address. The choice with an empty value stands for no filter. */
export function FilterSelect({
  name,
  label,
  ...props
}: SelectProps & { name: string; label: string }): ReactNode {
  const { get, set } = useListParams();
  // A closed list is drawn all the same, so its choices wait for the focus that comes before any opening.
  const [wasFocused, setFocused] = useState(false);
  return (
    <Select
      aria-label={label}
      limit={wasFocused ? undefined : 0}
      onFocus={() => setFocused(true)}
      value={get(name) ?? ''}
      onChange={(value) => set({ [name]: value })}
      {...props}
    />
  );
}
