import { Loader, Select, type SelectProps } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { problemOf } from '../lib/bridge';

interface ListSelectProps<Row> extends Omit<SelectProps, 'data' | 'value' | 'onChange'> {
  query: UseQueryResult<Row[]>;
  /** Empty for none. */
  value: string;
  onChange: (value: string, row: Row | undefined) => void;
  /** What a row's value is, when it is not its id. */
  by?: 'id' | 'name';
}

/** A select whose choices come from the backend. Opening it again retries a list that failed to load. */
export function ListSelect<Row extends { id: string; name: string }>({
  query,
  value,
  onChange,
  by = 'id',
  error,
  ...props
}: ListSelectProps<Row>): ReactNode {
  const rows = new Map(query.data?.map((row) => [row[by], row]));
  const data = [...rows].map(([key, { name }]) => ({ value: key, label: name }));
  if (by === 'name' && value !== '' && !rows.has(value)) data.push({ value, label: value });
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      nothingFoundMessage={query.isSuccess ? 'Tidak ditemukan' : undefined}
      rightSection={query.isLoading ? <Loader size={14} /> : undefined}
      {...props}
      data={data}
      value={value || null}
      error={query.isError ? problemOf(query.error) : error}
      onDropdownOpen={() => void (query.isError && query.refetch())}
      onChange={(picked) => onChange(picked ?? '', rows.get(picked ?? ''))}
    />
  );
}
