import { Select, Stack, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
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
import { budgetProblem, spendingByActivity } from '@/shared/domain/buying/budget';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';
import { formatQuantity } from '@/shared/domain/text';
import { chosenItems, lineTotal } from '../cart-rules';
import { standInFor } from '../group-rules';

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
              {name}
              <Caption>{accountCode}</Caption>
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
  cart: Cart;
  /** The compared shop that is about to get the order, and whose prices count. */
  group?: CompareGroup;
  onClose: (mapped: true | null) => void;
}

function Form({ cart, group, all, onClose }: MappingFormProps & { all: BudgetActivity[] }): ReactNode {
  const map = useWrite('budgets.map');
  // One code may be listed for several years, and a select refuses a repeated value.
  const sources = new Map(useBuyer()?.school?.fundingSources.map(({ code, name }) => [code, name]));
  const [fundingCode, setFundingCode] = useState(cart.fundingSource?.code ?? null);
  const [picked, setPicked] = useState<Record<string, string | null>>({});
  const [tried, setTried] = useState(false);

  const activities = all.filter((activity) => activity.fundingCode === fundingCode);
  // The user's pick, else the earlier mapping, else the activity that such goods usually go to.
  const activityOf = (item: CartItem): string | null =>
    (
      activities.find(({ id }) => id === (picked[item.id] ?? item.activity?.id)) ??
      activities.find(({ categoryIds }) => categoryIds.includes(item.product?.categoryId ?? ''))
    )?.id ?? null;
  const items = chosenItems(cart);
  const totalOf = (item: CartItem): Rupiah | null => lineTotal((group && standInFor(item, group)) ?? item);
  const mapped = items.flatMap((item) => {
    const activityId = activityOf(item);
    return activityId === null ? [] : { id: item.id, activityId, total: totalOf(item) ?? 0 };
  });
  const spending = spendingByActivity(mapped, (group ?? cart).shippingCost ?? 0);
  const overBudget = budgetProblem(spending, activities);

  async function save(): Promise<void> {
    setTried(true);
    if (fundingCode === null || mapped.length < items.length || overBudget !== null) return;
    const { outcome } = await map.run({ cartId: cart.id, groupId: group?.id, fundingCode, items: mapped });
    if (outcome === 'done') onClose(true);
  }

  return (
    <>
      <Stack gap="sm">
        <Text c="dimmed">
          Pilih sumber dana, lalu petakan tiap barang dari {(group?.merchant ?? cart.merchant).name} ke
          kegiatan dalam RKAS yang sudah disahkan. Ongkos kirim dibebankan ke kegiatan barang pertama.
        </Text>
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
        <DataTable>
          {items.map((item) => (
            <Table.Tr key={item.id}>
              <Table.Td pl={0}>
                <Text fw={500}>{item.name}</Text>
                <Caption>
                  {formatQuantity(item.quantity, item.product?.unit)} · {formatRupiah(totalOf(item))}
                </Caption>
              </Table.Td>
              <Table.Td w="56%" pr={0}>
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
        <BudgetTable activities={activities} spending={spending} />
        {overBudget && (
          <Notice color="red">{overBudget}. Pilih kegiatan lain, atau kurangi belanjanya.</Notice>
        )}
      </Stack>
      <DialogButtons
        confirmLabel="Lanjutkan"
        busy={map.pending}
        onCancel={() => onClose(null)}
        onConfirm={() => void save()}
      />
    </>
  );
}

export function MappingForm(props: MappingFormProps): ReactNode {
  const activities = useRead('budgets.activities', {}, { forget: true });
  return <Loaded query={activities}>{(all) => <Form {...props} all={all} />}</Loaded>;
}
