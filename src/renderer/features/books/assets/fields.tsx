// What the register's forms share.
import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Proposed } from '@/shared/bridge/assets';
import { ASSET_LIMITS, roomsOf, type Asset } from '@/shared/domain/books/asset-register';
import type { AssetProposal } from '@/shared/domain/books/assets';
import { formatNumber, parseRupiah } from '@/shared/domain/money';

export const proposedIn = (year: number, { key, amount }: AssetProposal): Proposed => ({ year, key, amount });

export function quantityProblem(digits: string): string | null {
  const isValid = Number(digits) >= 1 && Number(digits) <= ASSET_LIMITS.units;
  return isValid ? null : `Isi 1 sampai ${formatNumber(ASSET_LIMITS.units)}.`;
}

export function moneyProblem(typed: string): string | null {
  const parsed = parseRupiah(typed);
  return parsed.ok ? null : parsed.message;
}

export function amountIn(typed: string): number {
  const parsed = parseRupiah(typed);
  return parsed.ok ? parsed.amount : 0;
}

type Suggesting = AutocompleteProps & { assets: readonly Asset[] };

/** Both offer what the register has already, so that one room is not spelled in two ways. */
export function RoomField({ assets, ...props }: Suggesting): ReactNode {
  const rooms = roomsOf(assets.flatMap(({ units }) => units));
  return <Autocomplete label="Ruang" maxLength={ASSET_LIMITS.line} limit={8} data={rooms} {...props} />;
}

export function HolderField({ assets, ...props }: Suggesting): ReactNode {
  const holders = new Set(assets.flatMap(({ units }) => units.flatMap(({ holder }) => holder || [])));
  return (
    <Autocomplete label="Pemegang" maxLength={ASSET_LIMITS.line} limit={8} data={[...holders]} {...props} />
  );
}
