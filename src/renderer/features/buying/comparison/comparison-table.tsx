import { Badge, Button, CloseButton, Group, Paper, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Money } from '@/renderer/ui/money';
import { Caption } from '@/renderer/ui/presets';
import { useWrite } from '@/renderer/ui/use-write';
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { cheapestTotal } from '@/shared/domain/buying/comparison';
import { formatRupiah, MISSING } from '@/shared/domain/money';
import { formatEtd } from '@/shared/domain/orders/couriers';
import { formatQuantity } from '@/shared/domain/text';
import { chosenItems } from '../cart-rules';
import { isOwnShop, landedTotal } from '../group-rules';
import { StandInCell } from './stand-in-cell';

interface ComparisonTableProps {
  cart: Cart;
  groups: CompareGroup[];
  busy: boolean;
  onOrder: (group: CompareGroup) => void;
}

export function ComparisonTable({ cart, groups, busy, onOrder }: ComparisonTableProps): ReactNode {
  const drop = useWrite('comparisons.dropShop');
  const totalOf = (group: CompareGroup): number | null => landedTotal(group, cart);
  const lowest = cheapestTotal(groups.map((group) => ({ total: totalOf(group) })));
  const completeCount = groups.filter((group) => totalOf(group) !== null).length;
  const isCheapest = (group: CompareGroup): boolean => completeCount > 1 && totalOf(group) === lowest;
  const own = groups.find((group) => isOwnShop(group, cart));
  const ownTotal = own ? totalOf(own) : null;
  const tint = (group: CompareGroup): string | undefined =>
    isCheapest(group) ? 'light-dark(#f0faf2, #1c2b21)' : undefined;

  const row = (key: string, label: ReactNode, cell: (group: CompareGroup) => ReactNode): ReactNode => (
    <Table.Tr key={key}>
      <Table.Th scope="row" fw={500}>
        {label}
      </Table.Th>
      {groups.map((group) => (
        <Table.Td key={group.id} ta="right" style={{ background: tint(group) }}>
          {cell(group)}
        </Table.Td>
      ))}
    </Table.Tr>
  );

  function verdict(group: CompareGroup): ReactNode {
    const total = totalOf(group);
    if (total === null) return <Text c="dimmed">Belum lengkap</Text>;
    const saving = ownTotal === null ? 0 : ownTotal - total;
    return (
      <>
        <Group gap={6} justify="flex-end">
          {isCheapest(group) && <Badge color="green">Termurah</Badge>}
          <Money amount={total} fw={700} size="md" />
        </Group>
        {saving !== 0 && (
          <Text size="xs" c={saving > 0 ? 'green' : 'dimmed'}>
            {saving > 0 ? 'Hemat' : 'Lebih mahal'} {formatRupiah(Math.abs(saving))}
          </Text>
        )}
      </>
    );
  }

  return (
    <Paper withBorder style={{ overflow: 'hidden' }}>
      <Table.ScrollContainer minWidth={200 + groups.length * 190} type="native">
        <Table withColumnBorders layout="fixed" aria-label="Perbandingan penyedia">
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Harga termasuk pajak</Table.Th>
              {groups.map((group) => (
                <Table.Th
                  key={group.id}
                  scope="col"
                  style={{ background: tint(group), verticalAlign: 'top' }}
                >
                  <Group justify="flex-end" align="flex-start" wrap="nowrap" gap={4}>
                    <div style={{ textAlign: 'right' }}>
                      <Text fw={650}>{group.merchant?.name}</Text>
                      <Caption fw={400}>
                        {[
                          group.merchant?.cityName,
                          group === own && 'toko di keranjang',
                          group.isSelected && 'terpilih',
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </Caption>
                    </div>
                    {group !== own && (
                      <CloseButton
                        size="sm"
                        aria-label={`Hapus ${group.merchant?.name ?? 'toko'}`}
                        disabled={drop.pending}
                        onClick={() => void drop.run({ cartId: cart.id, groupId: group.id })}
                      />
                    )}
                  </Group>
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {chosenItems(cart).map((line) =>
              row(
                line.id,
                <>
                  {line.name}
                  <Caption>{formatQuantity(line.quantity, line.product?.unit)}</Caption>
                </>,
                (group) => <StandInCell cart={cart} line={line} group={group} />,
              ),
            )}
            {row('shipping', 'Ongkos kirim', ({ items, shippingCost, courier }) => (
              <>
                <Money amount={items.length === 0 ? null : shippingCost} />
                <Caption>{courier?.name}</Caption>
              </>
            ))}
            {row(
              'time',
              'Waktu',
              ({ timeLimit, courier }) =>
                [
                  timeLimit !== null && `selesai ${timeLimit} hari`,
                  courier?.etd && `kirim ${formatEtd(courier.etd)}`,
                ]
                  .filter(Boolean)
                  .join(', ') || MISSING,
            )}
            {row('total', 'Total sampai di sekolah', verdict)}
            {row('confirmed', 'Konfirmasi penjual', ({ confirmed }) =>
              confirmed ? (
                <Badge color="green">Dikonfirmasi</Badge>
              ) : (
                <Badge color="gray">Belum, masih perkiraan</Badge>
              ),
            )}
            {row('order', 'Pilih penyedia', (group) => (
              <Button
                size="xs"
                fullWidth
                variant={isCheapest(group) ? 'filled' : 'default'}
                disabled={busy || totalOf(group) === null}
                aria-label={`Pesan dari toko ini: ${group.merchant?.name ?? 'tanpa nama'}`}
                onClick={() => onOrder(group)}
              >
                Pesan dari toko ini
              </Button>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
    </Paper>
  );
}
