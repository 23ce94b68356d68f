import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListParams } from '@/renderer/lib/use-list-params';
import type { ProductSort } from '@/shared/api/catalogue';

const SORTS: { value: ProductSort; label: string }[] = [
  { value: 'latest', label: 'Terbaru' },
  { value: 'cheapest', label: 'Termurah' },
  { value: 'best_selling', label: 'Terlaris' },
  { value: 'most_expensive', label: 'Termahal' },
];

export function sortIn(params: ListParams): ProductSort | undefined {
  return SORTS.find(({ value }) => value === params.get('sort'))?.value;
}

export function SortSelect({ params }: { params: ListParams }): ReactNode {
  return (
    <Select
      aria-label="Urutan"
      w={150}
      value={sortIn(params) ?? ''}
      data={[{ value: '', label: 'Paling sesuai' }, ...SORTS]}
      onChange={(sort) => params.set({ sort })}
    />
  );
}
