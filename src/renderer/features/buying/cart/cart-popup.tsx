import { Group, Indicator, Popover, ScrollArea, Stack, Text } from '@mantine/core';
import { IconShoppingCart } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { productPath } from '@/renderer/lib/paths';
import { useRead } from '@/renderer/lib/use-read';
import { Totals } from '@/renderer/ui/facts';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import { Picture } from '@/renderer/ui/picture';
import { ButtonLink, Caption, IconButton, TextLink } from '@/renderer/ui/presets';
import { sumKnown } from '@/shared/domain/money';
import { formatQuantity, truncate } from '@/shared/domain/text';
import { lineTotal } from '../cart-rules';
import { useRememberCart } from './cart-changes';

const SHOWN_SHOP_NAME = 50;
const SHOWN_PRODUCT_NAME = 40;

/** A look into the carts from any screen. */
export function CartPopup(): ReactNode {
  const carts = useRead('carts.list', {}, { quiet: true });
  const [opened, setOpened] = useState(false);
  const close = (): void => setOpened(false);
  const items = carts.data?.rows.flatMap((cart) => cart.items) ?? [];
  useRememberCart(carts.data?.rows);

  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      width={420}
      position="bottom-end"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Indicator label={items.length} disabled={items.length === 0} size={16} offset={4} zIndex={1}>
        <Popover.Target>
          <IconButton
            icon={<IconShoppingCart size={20} />}

            size="lg"
            label="Lihat isi keranjang"
            onClick={() => setOpened(!opened)}
          />
        </Popover.Target>
      </Indicator>
      <Popover.Dropdown>
        <Loaded query={carts} height={100}>
          {({ rows }) => (
            <Stack gap="sm">
              {items.length === 0 && <Text c="dimmed">Keranjang masih kosong.</Text>}
              <ScrollArea.Autosize mah={360}>
                {rows.map(({ id, merchant, items: lines }) => (
                  <Stack key={id} gap={4} mb="xs">
                    <Text fw={650}>{truncate(merchant.name, SHOWN_SHOP_NAME)}</Text>
                    {lines.map((item) => (
                      <Group key={item.id} gap="xs" wrap="nowrap">
                        <Picture image={item.product?.images[0]} size={34} />
                        <div style={{ flex: 1 }}>
                          <TextLink
                            to={productPath({ id: item.productId ?? '', slug: item.product?.slug })}
                            c="inherit"
                            onClick={close}
                          >
                            {truncate(item.name, SHOWN_PRODUCT_NAME)}
                          </TextLink>
                          <Caption>{formatQuantity(item.quantity, item.product?.unit)}</Caption>
                        </div>
                        <Money amount={lineTotal(item)} />
                      </Group>
                    ))}
                  </Stack>
                ))}
              </ScrollArea.Autosize>
              {items.length > 0 && (
                <Totals
                  lines={{}}
                  totalLabel="Total termasuk pajak, sebelum ongkos kirim"
                  total={sumKnown(items.map(lineTotal))}
                />
              )}
              <ButtonLink to="/cart" onClick={close}>
                Buka keranjang
              </ButtonLink>
            </Stack>
          )}
        </Loaded>
      </Popover.Dropdown>
    </Popover>
  );
}
