import { Button, Checkbox, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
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
import { activityCodeIn, withoutDashes } from '@/shared/domain/books/arkas';
import { fullName, rankGoods, type Goods } from '@/shared/domain/buying/goods-match';
import { unitsDiffer, unitsToBuy } from '@/shared/domain/buying/goods-units';
import { formatRupiah, parseRupiah } from '@/shared/domain/money';
import { MAX_QUANTITY } from '@/shared/domain/orders/order-limits';
import { usePricing } from '../use-pricing';
import { searchGoods } from './catalogue-lookups';
import { takenText } from './amount-text';
import { holdsOf, withGoods, type Match, type Terms } from './line-match';
import type { Line } from '@/shared/bridge/lists';

const SHOWN_GOODS = 30;
const MAX_CODE = 40;
const COUNT_RANGE = 'Isi antara 1 dan 1.000.000';

const ACCOUNT_CODE = /^\d+(\.\d+)+$/;

const isCount = (count: number): boolean => count >= 1 && count <= MAX_QUANTITY;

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
  terms: Terms;
  onSave: (line: Line) => void;
  onClose: () => void;
}

/** Corrects one line: which goods count as it, how many, for how much, and under which codes. */
export function LineDialog({
  match: { line, accepted, suggestion, amount },
  terms,
  onSave,
  onClose,
}: LineDialogProps): ReactNode {
  const accountId = useActiveId();
  // A line that is left out may be an honorarium with a person's name, so it is not sought unasked.
  const [keyword, setKeyword] = useState(line.omitted ? '' : withoutDashes(line.name));
  const [ticked, setTicked] = useState(accepted);
  const [typedQuantity, setQuantity] = useState(String(line.quantity ?? ''));
  const [typedBudget, setBudget] = useState(String(line.budget ?? ''));
  const [activity, setActivity] = useState(line.codes?.activity ?? '');
  const [account, setAccount] = useState(line.codes?.account ?? '');
  const [ownCount, setCount] = useState<string | null>(null);
  const [tried, setTried] = useState(false);
  const found = useQuery({
    queryKey: [accountId, 'list-search', keyword],
    queryFn: async ({ signal }) =>
      keyword === ''
        ? []
        : rankGoods(keyword, await searchGoods(accountId, keyword, signal)).slice(0, SHOWN_GOODS),
  });

  const [first] = ticked;
  const quantity = Number(typedQuantity);
  const budget = typedBudget.trim() === '' ? null : parseRupiah(typedBudget);
  const picked = ticked === accepted ? line : withGoods(line, ticked);
  const [firstHolds = null, ...otherHolds] = ticked.map((goods) => holdsOf(picked, goods, terms));
  const holds = (ticked === accepted ? amount?.holds : null) ?? firstHolds;
  const isConverted =
    first !== undefined &&
    (holds !== 1 || unitsDiffer(line.unit, first.unit) || picked.conversion !== undefined);
  const typedCount =
    ownCount ?? (holds === null || !isCount(quantity) ? '' : String(unitsToBuy(quantity, holds)));
  const count = Number(typedCount);
  const sold = first?.unit ?? 'kemasan';
  const isTicked = (goods: Goods<Product>): boolean => ticked.some(({ key }) => key === goods.key);
  const mixesUnits =
    ticked.some(({ unit }) => unitsDiffer(unit, first?.unit ?? null)) ||
    otherHolds.some((each) => each !== firstHolds);
  const problem = !first
    ? 'Centang barang yang dimaksud.'
    : mixesUnits && 'Barang yang dicentang harus sama satuan dan isinya.';

  // Codes that came with the list stay as they were written, whatever their form.
  const isNewActivity = activity !== (line.codes?.activity ?? '');
  const isNewAccount = account !== (line.codes?.account ?? '');
  const isBadActivity = isNewActivity && activity.trim() !== '' && !activityCodeIn(activity);
  const isBadAccount = isNewAccount && account.trim() !== '' && !ACCOUNT_CODE.test(account.trim());
  const recoded = (isNewActivity || isNewAccount) && {
    firstCodes: line.firstCodes ?? line.codes,
    codes: {
      activity: isNewActivity ? activityCodeIn(activity) : line.codes?.activity,
      account: account.trim() || undefined,
      text: line.codes?.text ?? line.name,
    },
  };

  function toggle(goods: Goods<Product>): void {
    setTicked(isTicked(goods) ? ticked.filter(({ key }) => key !== goods.key) : [...ticked, goods]);
    setCount(null);
  }
  function finish(next: Line): void {
    onSave(next);
    onClose();
  }
  function save(): void {
    setTried(true);
    if (isBadActivity || isBadAccount) return;
    const isOtherwiseSame =
      ticked === accepted &&
      ownCount === null &&
      typedQuantity === String(line.quantity ?? '') &&
      (budget === null ? line.budget === null : budget.ok && budget.amount === line.budget);
    // Codes can be corrected on a line that has no goods, such as one that is already ordered.
    if (recoded && isOtherwiseSame) {
      finish({ ...line, ...recoded });
      return;
    }
    if (!first || mixesUnits || !isCount(quantity) || !isCount(count) || budget?.ok === false) return;
    const isOwnCount = holds === null || count !== unitsToBuy(quantity, holds);
    finish({
      ...picked,
      ...recoded,
      ...(isOwnCount && { conversion: { unit: first.unit, holds: quantity / count }, overrunAllowed: false }),
      name: line.name || first.name,
      quantity,
      budget: budget?.amount ?? null,
      problems: [],
      omitted: false,
    });
  }

  return (
    <Modal opened size="lg" title={`Baris ${line.row}: ${fullName(line)}`} onClose={onClose}>
      <Stack gap="sm">
        {line.problems.length > 0 && <Notice color="orange">{line.problems.join(' ')}</Notice>}
        {line.taken && <Notice>{takenText(line)} Jumlah di bawah ini termasuk yang sudah dibeli.</Notice>}
        <SearchField label="Cari di katalog" w="100%" current={keyword} onSearch={setKeyword} />
        <Caption>
          Boleh mencentang beberapa barang yang setara. Yang paling hemat akan dibeli. Harga termasuk pajak.
        </Caption>
        <Loaded query={found} height={160}>
          {(ranked) => (
            <Stack gap={6} mah={220} p={4} style={{ overflowY: 'auto' }}>
              {[
                ...new Map(
                  [...accepted, ...(suggestion ? [suggestion] : []), ...ranked, ...ticked].map((goods) => [
                    goods.key,
                    goods,
                  ]),
                ).values(),
              ].map((goods) => (
                <Checkbox
                  key={goods.key}
                  styles={{ body: { alignItems: 'center' } }}
                  label={<GoodsLabel goods={goods} quantity={count || 1} />}
                  checked={isTicked(goods)}
                  onChange={() => toggle(goods)}
                />
              ))}
              {ranked.length === 0 && (
                <Text c="dimmed">
                  {keyword === '' ? 'Ketik nama barang' : 'Tidak ada hasil. Coba kata lain'}, lalu tekan
                  Enter.
                </Text>
              )}
            </Stack>
          )}
        </Loaded>
        {isConverted && (
          <Notice color={holds === null ? 'orange' : 'blue'}>
            Barang ini dijual per {sold}.{' '}
            {holds === null
              ? `Isi berapa ${sold} yang perlu dibeli.`
              : 'Jumlah yang dibeli sudah dihitung, dan boleh diubah.'}
          </Notice>
        )}
        <Group grow align="start">
          <CountInput
            label={`Jumlah di daftar${line.unit ? ` (${line.unit})` : ''}`}
            value={typedQuantity}
            onChange={(digits) => {
              setQuantity(digits);
              if (holds !== null) setCount(null);
            }}
            error={tried && !isCount(quantity) && COUNT_RANGE}
          />
          <MoneyInput
            label={`Anggaran per ${line.unit ?? 'satuan'}`}
            value={typedBudget}
            onChange={setBudget}
          />
          {isConverted && (
            <CountInput
              label={`Dibeli (${sold})`}
              value={typedCount}
              onChange={setCount}
              error={tried && !isCount(count) && COUNT_RANGE}
            />
          )}
        </Group>
        <Group grow align="start">
          <TextInput
            label="Kode kegiatan"
            maxLength={MAX_CODE}
            value={activity}
            onChange={(event) => setActivity(event.currentTarget.value)}
            error={tried && isBadActivity && 'Tulis seperti 06.05.08.'}
          />
          <TextInput
            label="Kode rekening"
            maxLength={MAX_CODE}
            value={account}
            onChange={(event) => setAccount(event.currentTarget.value)}
            error={tried && isBadAccount && 'Tulis seperti 5.1.02.01.01.0024'}
          />
        </Group>
        {tried && problem && !isBadActivity && !isBadAccount && (
          <Text role="alert" c="red">
            {problem}
          </Text>
        )}
        <Group gap="xs" mt="xs">
          <Button variant="default" mr="auto" onClick={() => finish({ ...line, omitted: !line.omitted })}>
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
