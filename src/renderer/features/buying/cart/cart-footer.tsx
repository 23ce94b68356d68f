import { Button, Group, Text } from '@mantine/core';
import { IconArrowsDiff, IconCheck, IconMessages, IconRoute } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { cartNegotiationPath, comparisonPath } from '@/renderer/lib/paths';
import { Money } from '@/renderer/ui/money';
import { ButtonLink, Notice, TextLink } from '@/renderer/ui/presets';
import type { Cart } from '@/shared/api/shapes/cart';
import { CHECKOUT_CAP, CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { sellersRequired } from '@/shared/domain/buying/comparison';
import { formatRupiah } from '@/shared/domain/money';
import { cartMappingProblem, chosenItems } from '../cart-rules';
import { useRivalShops } from '../comparison/use-rival-shops';
import { openMapping, useMapsInApp } from '../mapping/in-app-mapping';

function SavingHint({ cart }: { cart: Cart }): ReactNode {
  const [best] = useRivalShops(cart).rivals;
  if (!best?.saving || best.saving < 0) return null;
  return (
    <Text size="xs" mt="xs">
      {best.name} menjual barang yang sama {formatRupiah(best.saving)} lebih murah, sebelum ongkos kirim.{' '}
      <TextLink to={comparisonPath(cart.id)} size="xs" underline="always">
        Lihat perbandingannya
      </TextLink>
    </Text>
  );
}

/** A cart's total, and the ways to improve or complete it before ordering. */
export function CartFooter({ cart }: { cart: Cart }): ReactNode {
  const mapsInApp = useMapsInApp();
  const total = cart.grandPrice ?? 0;
  const mappingProblem = mapsInApp ? cartMappingProblem(cart) : null;
  const sellerAnswered = chosenItems(cart).some((item) => item.negotiation?.state === 'responded');
  const tool = { size: 'xs', variant: 'default' } as const;

  return (
    <>
      <Group gap={6} mt="sm">
        {mapsInApp && (
          <Button
            {...tool}
            leftSection={mappingProblem ? <IconRoute size={15} /> : <IconCheck size={15} />}
            onClick={() => void openMapping([cart])}
          >
            {mappingProblem ? 'Petakan ke RKAS' : 'Ubah pemetaan'}
          </Button>
        )}
        <ButtonLink
          {...tool}
          to={cartNegotiationPath(cart.id)}
          variant={sellerAnswered ? 'filled' : 'default'}
          leftSection={<IconMessages size={15} />}
        >
          {sellerAnswered ? 'Jawab nego' : 'Nego harga'}
        </ButtonLink>
        <ButtonLink {...tool} to={comparisonPath(cart.id)} leftSection={<IconArrowsDiff size={15} />}>
          Bandingkan
        </ButtonLink>
        <Text c="dimmed" ml="auto">
          {cart.needsShipping && cart.shipping === null
            ? 'Termasuk pajak, sebelum ongkos kirim'
            : 'Total termasuk pajak'}{' '}
          <Money amount={cart.grandPrice} fw={700} c="var(--mantine-color-text)" ml={6} />
        </Text>
      </Group>
      {[
        cart.error,
        mappingProblem === CHECKOUT_MESSAGES.mappingDiffers &&
          `${mappingProblem}. Petakan ulang sebelum memesan.`,
      ].map(
        (problem) =>
          problem && (
            <Notice key={problem} color="orange" mt="xs">
              {problem}
            </Notice>
          ),
      )}
      {total >= CHECKOUT_CAP && (
        <Notice mt="xs" role="note">
          {CHECKOUT_MESSAGES.overCap}. Untuk total ini perlu {sellersRequired(total)} penyedia, termasuk yang
          dipilih.
        </Notice>
      )}
      <SavingHint cart={cart} />
    </>
  );
}
