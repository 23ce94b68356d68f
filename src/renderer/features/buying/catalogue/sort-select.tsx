import type { ReactNode } from 'react';
import type { ListParams } from '@/renderer/lib/use-list-params';
import { FilterSelect } from '@/renderer/ui/filters';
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
  const options = [{ value: '', label: 'Paling sesuai' }, ...SORTS];
  return <FilterSelect name="sort" label="Urutan" w={150} data={options} value={sortIn(params) ?? ''} />;
}
