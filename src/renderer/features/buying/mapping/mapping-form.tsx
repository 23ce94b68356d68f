import { Box, ScrollArea, Select, Stack, Table, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useActiveId } from '@/renderer/lib/session';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { useRead } from '@/renderer/lib/use-read';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption, Notice } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { BudgetActivity } from '@/shared/api/budgets';
import { REQUIRED } from '@/shared/api/inputs';
import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { activityCodeIn } from '@/shared/domain/books/arkas';
import { budgetProblem, spendingByActivity, type MappedLine } from '@/shared/domain/buying/budget';
import { formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { formatQuantity } from '@/shared/domain/text';
import { chosenItems, lineTotal } from '../cart-rules';
import { standInFor } from '../group-rules';
import { CODES_UNREAD, plannedCodes, type CodesByProduct } from '../planned-codes';

const AND = new Intl.ListFormat('id');

function BudgetTable({
  activities,
  spending,
}: {
  activities: BudgetActivity[];
  spending: Map<string, Rupiah>;
}): ReactNode {
  if (spending.size === 0) return null;
  return (
    <DataTable
      withTableBorder
      verticalSpacing={4}
      aria-label="Sisa anggaran"
      head={[
        'Kegiatan',
        { title: 'Sisa sekarang', ta: 'right' },
        { title: 'Belanja ini', ta: 'right' },
        { title: 'Sisa sesudahnya', ta: 'right' },
      ]}
    >
      {activities.map(({ id, name, accountCode, remaining }) => {
        const spent = spending.get(id);
        if (spent === undefined) return null;
        const left = remaining === null ? null : remaining - spent;
        return (
          <Table.Tr key={id}>
            <Table.Td>
              {name} <Caption span>{accountCode}</Caption>
            </Table.Td>
            <MoneyCell amount={remaining} />
            <MoneyCell amount={spent} />
            <MoneyCell amount={left} fw={600} c={left !== null && left < 0 ? 'red' : undefined} />
          </Table.Tr>
        );
      })}
    </DataTable>
  );
}

interface MappingFormProps {
  /** They all take the one funding source that is chosen here. */
  carts: Cart[];
  /** The compared shop that is about to get the order, and whose prices count. */
  group?: CompareGroup;
  onClose: (mapped: true | null) => void;
}

interface FormProps extends MappingFormProps {
  all: BudgetActivity[];
  planned: CodesByProduct;
}

function summed(parts: Map<string, Rupiah>[]): Map<string, Rupiah> {
  const byActivity = Map.groupBy(
    parts.flatMap((part) => [...part]),
    ([id]) => id,
  );
  return new Map([...byActivity].map(([id, own]) => [id, sum(own.map(([, amount]) => amount))]));
}

/** What a cart's mapping will take of the budgets. The backend counts it only once it is ordered. */
function mappedIn(cart: Cart): Map<string, Rupiah> {
  const lines = chosenItems(cart).flatMap((item) =>
    item.activity ? { activityId: item.activity.id, total: lineTotal(item) ?? 0 } : [],
  );
  return spendingByActivity(lines, cart.shippingCost ?? 0);
}

function Form({ carts, group, all, planned, onClose }: FormProps): ReactNode {
  const map = useWrite('budgets.map');
  // One code may be listed for several years, and a select refuses a repeated value.
  const sources = new Map(useBuyer()?.school?.fundingSources.map(({ code, name }) => [code, name]));
  const others = useRead('carts.list', {}, { quiet: true }).data?.rows.filter(({ id }) =>
    carts.every((cart) => cart.id !== id),
  );
  const [fundingCode, setFundingCode] = useState(
    carts.find((cart) => cart.fundingSource)?.fundingSource?.code ?? null,
  );
  const [picked, setPicked] = useState<Record<string, string | null>>({});
  const [tried, setTried] = useState(false);

  const promised = summed(others?.map(mappedIn) ?? []);
  const activities = all
    .filter((activity) => activity.fundingCode === fundingCode)
    .map((each) => ({
      ...each,
      remaining: each.remaining === null ? null : each.remaining - (promised.get(each.id) ?? 0),
    }));
  function inPlan({ productId }: CartItem): BudgetActivity | undefined {
    const codes = planned?.get(productId)?.[0];
    const coded = activities.filter(
      ({ code }) => codes?.activity && activityCodeIn(code) === activityCodeIn(codes.activity),
    );
    const hasAccount = ({ accountCode }: BudgetActivity): boolean => accountCode === codes?.account;
    return coded.find(hasAccount) ?? coded[0] ?? activities.find(hasAccount);
  }
  function plannedText({ productId }: CartItem): string {
    const codes = new Set(planned?.get(productId)?.flatMap(({ activity }) => activity ?? []));
    return codes.size > 0 ? ` · di daftar ${AND.format(codes)}` : '';
  }
  // The user's pick, else the earlier mapping, else the plan's codes, else where such goods usually go.
  const activityOf = (item: CartItem): string | null =>
    (
      activities.find(({ id }) => id === (picked[item.id] ?? item.activity?.id)) ??
      inPlan(item) ??
      activities.find(({ categoryIds }) => categoryIds.includes(item.product?.categoryId ?? ''))
    )?.id ?? null;
  const totalOf = (item: CartItem): Rupiah | null => lineTotal((group && standInFor(item, group)) ?? item);
  const mappedOf = (cart: Cart): (MappedLine & { id: string })[] =>
    chosenItems(cart).flatMap((item) => {
      const activityId = activityOf(item);
      return activityId === null ? [] : { id: item.id, activityId, total: totalOf(item) ?? 0 };
    });
  const items = carts.flatMap(chosenItems);
  const spending = summed(
    carts.map((cart) => spendingByActivity(mappedOf(cart), (group ?? cart).shippingCost ?? 0)),
  );
  const overBudget = budgetProblem(spending, activities);
  const shops = AND.format(carts.map((cart) => (group?.merchant ?? cart.merchant).name));

  async function save(): Promise<void> {
    setTried(true);
    if (fundingCode === null || items.some((item) => activityOf(item) === null) || overBudget !== null)
      return;
    for (const cart of carts) {
      const { outcome } = await map.run({
        cartId: cart.id,
        groupId: group?.id,
        fundingCode,
        items: mappedOf(cart),
      });
      if (outcome !== 'done') return;
    }
    onClose(true);
  }

  return (
    <>
      <Stack gap="sm">
        <Text c="dimmed">
          Pilih sumber dana, lalu petakan tiap barang dari {shops} ke kegiatan dalam RKAS yang sudah disahkan.
          Harga termasuk pajak, dan ongkos kirim dibagi menurut nilai barang.
        </Text>
        {!planned && <Notice color="orange">{CODES_UNREAD}</Notice>}
        <Select
          label="Sumber dana"
          placeholder="Pilih sumber dana"
          maw={340}
          withAsterisk
          value={fundingCode}
          data={[...sources].map(([value, label]) => ({ value, label }))}
          error={tried && fundingCode === null && REQUIRED}
          onChange={setFundingCode}
        />
        <ScrollArea.Autosize mah={250} type="auto" offsetScrollbars="present">
          <DataTable verticalSpacing={4}>
            {items.map((item) => (
              <Table.Tr key={item.id}>
                <Table.Td pl={0}>
                  <Text fw={500}>{item.name}</Text>
                  <Caption>
                    {formatQuantity(item.quantity, item.product?.unit)} · {formatRupiah(totalOf(item))}
                    {plannedText(item)}
                  </Caption>
                </Table.Td>
                <Table.Td w="62%" pr={0}>
                  <Select
                    aria-label={`Kegiatan untuk ${item.name}`}
                    placeholder={fundingCode === null ? 'Pilih sumber dana dahulu' : 'Pilih kegiatan'}
                    nothingFoundMessage="Sumber dana ini tidak punya kegiatan"
                    disabled={fundingCode === null}
                    value={activityOf(item)}
                    data={activities.map(({ id, name, remaining }) => ({
                      value: id,
                      label: `${name} (sisa ${formatRupiah(remaining)})`,
                    }))}
                    error={tried && fundingCode !== null && activityOf(item) === null && REQUIRED}
                    onChange={(activityId) => setPicked({ ...picked, [item.id]: activityId })}
                  />
                </Table.Td>
              </Table.Tr>
            ))}
          </DataTable>
        </ScrollArea.Autosize>
        <BudgetTable activities={activities} spending={spending} />
        {[...spending.keys()].some((id) => promised.has(id)) && (
          <Caption>Sisa sekarang sudah dikurangi keranjang lain yang telah dipetakan.</Caption>
        )}
      </Stack>
      <Box pos="sticky" bottom={0} pb="md" mb="-md" bg="var(--mantine-color-body)" display="flow-root">
        {overBudget && (
          <Notice color="red" mt="sm">
            {overBudget}. Pilih kegiatan lain, atau kurangi belanjanya.
          </Notice>
        )}
        <DialogButtons
          confirmLabel="Lanjutkan"
          busy={map.pending}
          onCancel={() => onClose(null)}
          onConfirm={() => void save()}
        />
      </Box>
    </>
  );
}

export function MappingForm(props: MappingFormProps): ReactNode {
  const accountId = useActiveId();
  const activities = useRead('budgets.activities', {}, { forget: true });
  const planned = useQuery({
    queryKey: [accountId, 'planned codes'],
    queryFn: () => plannedCodes(accountId),
    gcTime: 0,
  });
  return (
    <Loaded query={activities}>
      {(all) => <Loaded query={planned}>{(codes) => <Form {...props} all={all} planned={codes} />}</Loaded>}
    </Loaded>
  );
}
