import { Checkbox, Group, NativeSelect, Table, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { optionsOf } from '@/renderer/lib/options';
import { useActiveId, useServer } from '@/renderer/lib/session';
import { DataTable } from '@/renderer/ui/data-table';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { Loaded } from '@/renderer/ui/loaded';
import { MoneyInput } from '@/renderer/ui/money-input';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption } from '@/renderer/ui/presets';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { formatNumber } from '@/shared/domain/money';
import type { PriceChange } from '@/shared/domain/selling/reprice';
import { planRepricing, readPrices, readSize, type Repricing, type Unpriced } from './reprice-plan';
import { RepriceRow } from './reprice-row';

const PER_PAGE = 50;
const DIRECTIONS = optionsOf({ up: 'Naikkan', down: 'Turunkan' });
const UNITS = optionsOf({ percent: 'Persen', rupiah: 'Rupiah' });
const STEPS = optionsOf({ 1: 'Tidak dibulatkan', 50: 'Rp50', 100: 'Rp100', 500: 'Rp500', 1000: 'Rp1.000' });
const BLANK = { direction: 'up', unit: 'percent', size: '', step: '1' };

const needsLook = (line: Repricing | Unpriced): boolean => 'problem' in line || line.doubts.length > 0;
const skipIfDoubted = (line: Repricing | Unpriced): Repricing | Unpriced =>
  'doubts' in line && line.doubts.length > 0
    ? { product: line.product, problem: line.doubts.join(' ') }
    : line;

interface RepriceProps {
  products: OwnProduct[];
  onConfirm: (lines: Repricing[]) => void;
  onClose: () => void;
}

export function RepriceDialog({ products, onConfirm, onClose }: RepriceProps): ReactNode {
  const accountId = useActiveId();
  const { taxPercent } = useServer();
  const prices = useQuery({
    queryKey: [accountId, 'repricing', products.map(({ id }) => id)],
    queryFn: ({ signal }) => readPrices(accountId, products, signal),
    staleTime: 'static',
    gcTime: 0,
  });
  const [typed, setTyped] = useState(BLANK);
  // An agreement or a try holds only for the figures that were on screen.
  const [agreedTo, setAgreedTo] = useState<typeof typed | null>(null);
  const [tried, setTried] = useState<typeof typed | null>(null);
  const [skipsDoubted, setSkipsDoubted] = useState(false);

  const unit = typed.unit === 'rupiah' ? 'rupiah' : 'percent';
  const isCut = typed.direction === 'down';
  const size = readSize(typed.size, unit, isCut);
  const change: PriceChange | null =
    typeof size === 'number' ? { unit, by: isCut ? -size : size, step: Number(typed.step) } : null;
  const planned = (prices.data ?? [])
    .map((priced) => planRepricing(priced, change, taxPercent))
    .sort((a, b) => Number(needsLook(b)) - Number(needsLook(a)));
  const lines = skipsDoubted ? planned.map(skipIfDoubted) : planned;
  const due = lines.filter((line) => 'after' in line);
  const doubted = due.filter(needsLook).length;
  const { rows, pager } = usePagedRows(lines, PER_PAGE);

  const choice = (name: 'direction' | 'unit' | 'step', label: string, data: typeof UNITS): ReactNode => (
    <NativeSelect
      label={label}
      data={data}
      value={typed[name]}
      onChange={(event) => setTyped({ ...typed, [name]: event.currentTarget.value })}
    />
  );
  const sizeProblem =
    typeof size === 'string' ? size : prices.data && due.length === 0 && 'Tidak ada harga yang dapat diubah';
  const sizeProps = {
    label: 'Sebesar',
    w: 210,
    value: typed.size,
    error: ((tried === typed || typed.size !== '') && sizeProblem) || undefined,
    'data-autofocus': true,
    onKeyDown(event: KeyboardEvent) {
      // The preview is to be read first, so only the button saves.
      if (event.key === 'Enter') event.preventDefault();
    },
  };

  return (
    <FormDialog
      title={`Ubah harga ${formatNumber(products.length)} produk`}
      size={900}
      confirmLabel={`Simpan ${formatNumber(prices.data ? due.length : products.length)} harga`}
      busy={false}
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault();
        setTried(typed);
        if (change && due.length > 0 && (doubted === 0 || agreedTo === typed)) onConfirm(due);
      }}
    >
      <Group align="flex-start" gap="xs">
        {choice('direction', 'Perubahan', DIRECTIONS)}
        {unit === 'rupiah' ? (
          <MoneyInput {...sizeProps} onChange={(text) => setTyped({ ...typed, size: text })} />
        ) : (
          <TextInput
            {...sizeProps}
            inputMode="decimal"
            rightSection="%"
            onChange={(event) => setTyped({ ...typed, size: event.currentTarget.value })}
          />
        )}
        {choice('unit', 'Dalam', UNITS)}
        {choice('step', 'Bulatkan ke', STEPS)}
      </Group>
      <Loaded query={prices} height={180}>
        {() => (
          <Table.ScrollContainer
            minWidth={600}
            maxHeight="max(120px, 90vh - 350px)"
            type="native"
            tabIndex={0}
          >
            <DataTable
              stickyHeader
              verticalSpacing={4}
              head={[
                'Produk',
                ...['Sekarang', 'Menjadi', 'Dilihat sekolah'].map((title) => ({
                  title,
                  w: 125,
                  ta: 'right' as const,
                })),
              ]}
            >
              {rows.map((line) => (
                <RepriceRow key={line.product.id} line={line} taxPercent={taxPercent} />
              ))}
            </DataTable>
            {pager}
          </Table.ScrollContainer>
        )}
      </Loaded>
      <Caption>
        Yang diubah adalah harga sebelum PPN. Harga zona dan grosir ikut berubah dengan cara yang sama.
      </Caption>
      {(doubted > 0 || skipsDoubted) && (
        <Group align="flex-start">
          <Checkbox
            label="Lewati yang ditandai merah"
            checked={skipsDoubted}
            onChange={() => setSkipsDoubted(!skipsDoubted)}
          />
          {doubted > 0 && (
            <Checkbox
              label={`${formatNumber(doubted)} harga yang ditandai merah sudah saya periksa`}
              checked={agreedTo === typed}
              error={tried === typed && agreedTo !== typed && 'Periksa dahulu, lalu centang.'}
              onChange={(event) => setAgreedTo(event.currentTarget.checked ? typed : null)}
            />
          )}
        </Group>
      )}
    </FormDialog>
  );
}
