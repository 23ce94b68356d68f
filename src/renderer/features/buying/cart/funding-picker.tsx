import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { useWrite } from '@/renderer/ui/use-write';
import type { Cart } from '@/shared/api/shapes/cart';
import { fundingLabel } from '@/shared/domain/account/school';
import { useMapsInApp } from '../mapping/in-app-mapping';

const keyOf = (source: Cart['fundingSource']): string | null =>
  source && `${source.code} ${source.year ?? ''}`;

/** Sets the funding of one cart, or of several at once. */
export function FundingPicker({ label, carts }: { label: string; carts: Cart[] }): ReactNode {
  const pick = useWrite('carts.pickFunding');
  const isRequired = useMapsInApp();
  const known = useBuyer()?.school?.fundingSources ?? [];
  const all = [...known, ...carts.flatMap(({ fundingSource }) => fundingSource ?? [])];
  const sources = new Map(all.map((source) => [keyOf(source) ?? '', source]));
  const [shared = null, another] = new Set(carts.map(({ fundingSource }) => keyOf(fundingSource)));
  async function choose(value: string | null): Promise<void> {
    const fundingSource = sources.get(value ?? '');
    if (!fundingSource) return;
    for (const cart of carts.filter((each) => keyOf(each.fundingSource) !== value))
      if ((await pick.run({ cartId: cart.id, fundingSource })).outcome !== 'done') return;
  }
  return (
    <Select
      label={label}
      placeholder={
        another !== undefined
          ? 'Berbeda tiap toko'
          : isRequired
            ? 'Pilih sumber dana'
            : 'Dipilih di situs operator'
      }
      nothingFoundMessage="Sekolah ini belum punya sumber dana di server"
      withAsterisk={isRequired}
      readOnly={pick.pending}
      data={[...sources].map(([value, source]) => ({ value, label: fundingLabel(source) }))}
      value={another === undefined ? shared : null}
      onChange={(value) => void choose(value)}
    />
  );
}
