import { Button, Checkbox, Group, Modal, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { CountInput } from '@/renderer/ui/count-input';
import { Loaded } from '@/renderer/ui/loaded';
import { MoneyInput } from '@/renderer/ui/money-input';
import { Picture } from '@/renderer/ui/picture';
import { SearchField } from '@/renderer/ui/search-field';
import { Caption, Notice } from '@/renderer/ui/presets';
import type { Product } from '@/shared/api/shapes/product';
import { fullName, inUnit, rankGoods, unitsDiffer, type Goods } from '@/shared/domain/buying/goods-match';
import { formatRupiah, parseRupiah } from '@/shared/domain/money';
import { MAX_QUANTITY } from '@/shared/domain/orders/order-limits';
import { usePricing } from '../use-pricing';
import { searchGoods } from './catalogue-lookups';
import type { Line } from './list-draft';
import type { Match } from './needs';

const SHOWN_GOODS = 30;

function GoodsLabel({
  goods: { name, unit, products },
  quantity,
}: {
  goods: Goods<Product>;
  quantity: number;
}): ReactNode {
  const { unitPrice } = usePricing();
  const prices = products.flatMap((product) => unitPrice(product, quantity) ?? []);
  const facts = [
    prices.length > 0 && `Mulai ${formatRupiah(Math.min(...prices))}${unit ? ` per ${unit}` : ''}`,
    `${new Set(products.map(({ merchantId }) => merchantId)).size} toko`,
    products[0]?.isSecondhand && 'barang bekas',
  ];
  return (
    <Group gap="xs" wrap="nowrap">
      <Picture image={products[0]?.images[0]} size={36} />
      <div>
        {name}
        <Caption>{facts.filter(Boolean).join(' · ')}</Caption>
      </div>
    </Group>
  );
}

interface LineDialogProps {
  match: Match;
  onSave: (line: Line) => void;
  onClose: () => void;
}

/** Corrects one line: which goods count as it, how many, and for how much. */
export function LineDialog({ match: { line, accepted }, onSave, onClose }: LineDialogProps): ReactNode {
  const accountId = useActiveId();
  const [keyword, setKeyword] = useState(line.name);
  const [ticked, setTicked] = useState(accepted);
  const [ownQuantity, setQuantity] = useState<string | null>(null);
  const [ownBudget, setBudget] = useState<string | null>(null);
  const [tried, setTried] = useState(false);
  const found = useQuery({
    queryKey: [accountId, 'list-search', keyword],
    queryFn: async ({ signal }) =>
      rankGoods(keyword, await searchGoods(accountId, keyword, signal)).slice(0, SHOWN_GOODS),
  });

  const [first] = ticked;
  const converted = inUnit(line, first?.unit ?? null);
  const typedQuantity = ownQuantity ?? String((converted ?? line).quantity ?? '');
  const typedBudget = ownBudget ?? String((converted ?? line).budget ?? '');
  const quantity = Number(typedQuantity);
  const quantityIsValid = quantity >= 1 && quantity <= MAX_QUANTITY;
  const budget = typedBudget.trim() === '' ? null : parseRupiah(typedBudget);
  const isTicked = (goods: Goods<Product>): boolean => ticked.some(({ key }) => key === goods.key);
  const mixesUnits = ticked.some(({ unit }) => unitsDiffer(unit, first?.unit ?? null));
  const problem = !first
    ? 'Centang barang yang dimaksud.'
    : mixesUnits && 'Barang yang dicentang harus bersatuan sama.';

  function finish(changes: Partial<Line>): void {
    onSave({ ...line, ...changes });
    onClose();
  }
  function save(): void {
    setTried(true);
    if (!first || mixesUnits || !quantityIsValid || budget?.ok === false) return;
    finish({
      name: line.name || first.name,
      quantity,
      unit: first.unit ?? line.unit,
      budget: budget?.amount ?? null,
      problems: [],
      omitted: false,
      chosen: ticked === accepted ? line.chosen : ticked.map(({ key, name }) => ({ key, name })),
    });
  }

  return (
    <Modal opened size="lg" title={`Baris ${line.row}: ${fullName(line)}`} onClose={onClose}>
      <Stack gap="sm">
        {line.problems.length > 0 && <Notice color="orange">{line.problems.join(' ')}</Notice>}
        <SearchField label="Cari di katalog" w="100%" current={keyword} onSearch={setKeyword} />
        <Caption>Boleh mencentang beberapa barang yang setara. Yang paling hemat akan dibeli.</Caption>
        <Loaded query={found} height={160}>
          {(ranked) => (
            <Stack gap={6} mah={260} p={4} style={{ overflowY: 'auto' }}>
              {[
                ...new Map([...accepted, ...ranked, ...ticked].map((goods) => [goods.key, goods])).values(),
              ].map((goods) => (
                <Checkbox
                  key={goods.key}
                  styles={{ body: { alignItems: 'center' } }}
                  label={<GoodsLabel goods={goods} quantity={quantity} />}
                  checked={isTicked(goods)}
                  onChange={() =>
                    setTicked(
                      isTicked(goods) ? ticked.filter(({ key }) => key !== goods.key) : [...ticked, goods],
                    )
                  }
                />
              ))}
              {ranked.length === 0 && (
                <Text c="dimmed">Tidak ada hasil. Coba kata lain, lalu tekan Enter.</Text>
              )}
            </Stack>
          )}
        </Loaded>
        {first && unitsDiffer(line.unit, first.unit) && (
          <Notice color="orange">
            Daftar menyebut {line.unit}, sedangkan barang ini dijual per {first.unit}.{' '}
            {converted && ownQuantity === null && ownBudget === null
              ? 'Jumlah dan anggarannya sudah dihitung ulang.'
              : 'Sesuaikan jumlah dan anggarannya.'}
          </Notice>
        )}
        <Group grow align="start">
          <CountInput
            label={`Jumlah${first?.unit ? ` (${first.unit})` : ''}`}
            value={typedQuantity}
            onChange={setQuantity}
            error={tried && !quantityIsValid && 'Isi antara 1 dan 1.000.000'}
          />
          <MoneyInput label="Anggaran per satuan" value={typedBudget} onChange={setBudget} />
        </Group>
        {tried && problem && (
          <Text role="alert" c="red">
            {problem}
          </Text>
        )}
        <Group gap="xs" mt="xs">
          <Button variant="default" mr="auto" onClick={() => finish({ omitted: !line.omitted })}>
            {line.omitted ? 'Beli lagi baris ini' : 'Jangan beli baris ini'}
          </Button>
          <Button variant="default" onClick={onClose}>
            Batal
          </Button>
          <Button onClick={save}>Simpan</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
