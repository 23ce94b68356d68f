import { Chip, Group, Input, Paper, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { productPath } from '@/renderer/lib/paths';
import { MoneyInput } from '@/renderer/ui/money-input';
import { Picture } from '@/renderer/ui/picture';
import { Caption, TextLink } from '@/renderer/ui/presets';
import type { CartItem } from '@/shared/api/shapes/cart';
import { fixesQuantity, MAX_NEGOTIATION_MESSAGE } from '@/shared/domain/buying/negotiation';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { taxLabelOf } from '../use-pricing';
import { CancelNegotiationButton } from './cancel-negotiation-button';
import { isEditable, listedPriceOf, type CartMode, type Decision, type TypedLine } from './cart-offers';
import { NegotiationBadge } from './negotiation-badge';
import { NegotiationHistory } from './negotiation-history';

const DECISIONS: Record<Decision, string> = { accept: 'Setuju', reject: 'Tolak', counter: 'Nego' };

interface LineProps {
  item: CartItem;
  mode: CartMode;
  typed: TypedLine;
  problem: string | null;
  onChange: (typed: TypedLine) => void;
}

function Inputs({ item, mode, typed, problem, onChange }: LineProps): ReactNode {
  const asksPrice = mode === 'fresh' || typed.decision === 'counter';
  return (
    <>
      {mode === 'responded' && (
        <>
          <Text fw={600}>Tawaran penjual {formatRupiah(item.negotiation?.sellerPrice ?? null)}</Text>
          <Chip.Group value={typed.decision} onChange={(decision) => onChange({ ...typed, decision })}>
            <Group gap={6}>
              {Object.entries(DECISIONS).map(([value, label]) => (
                <Chip key={value} name={`decision-${item.id}`} value={value} radius="md">
                  {label}
                </Chip>
              ))}
            </Group>
          </Chip.Group>
          {typed.decision === 'reject' && (
            <Input.Description>Barang kembali ke harga katalog.</Input.Description>
          )}
          {!asksPrice && problem && <Input.Error>{problem}</Input.Error>}
        </>
      )}
      {asksPrice && (
        <MoneyInput
          aria-label="Harga nego per satuan"
          value={typed.price}
          error={problem ?? undefined}
          onChange={(price) => onChange({ ...typed, price })}
        />
      )}
      <TextInput
        aria-label="Catatan"
        placeholder="Catatan (boleh kosong)"
        maxLength={MAX_NEGOTIATION_MESSAGE}
        description={typed.note !== '' && `${typed.note.length}/${MAX_NEGOTIATION_MESSAGE}`}
        value={typed.note}
        onChange={(event) => onChange({ ...typed, note: event.currentTarget.value })}
      />
    </>
  );
}

export function CartNegotiationLine(props: LineProps): ReactNode {
  const { item, mode } = props;
  const { negotiation, product } = item;

  return (
    <Paper component="section" aria-label={item.name} withBorder p="sm">
      <Group align="flex-start" wrap="nowrap" gap="sm">
        <Picture image={product?.images[0]} size={48} />
        <Stack gap={2} flex={1} miw={0} align="flex-start">
          <TextLink
            to={
              product?.slug
                ? `/produk/${encodeURIComponent(product.slug)}`
                : productPath({ id: item.productId ?? '' })
            }
            c="inherit"
            fw={600}
          >
            {item.name}
          </TextLink>
          <Caption>
            {formatNumber(item.quantity)} {product?.unit} × {formatRupiah(listedPriceOf(item))} ·{' '}
            {taxLabelOf(item.taxPrice !== 0)}
          </Caption>
          {negotiation && <NegotiationBadge state={negotiation.state} />}
          {negotiation && <NegotiationHistory negotiation={negotiation} />}
        </Stack>
        <Stack gap={6} w={270} flex="none">
          {isEditable(item, mode) ? (
            <Inputs {...props} />
          ) : (
            negotiation &&
            fixesQuantity(negotiation.state) && (
              <>
                <Text fw={600} ta="right">
                  {negotiation.state === 'agreed'
                    ? `Disepakati ${formatRupiah(negotiation.agreedPrice)}`
                    : `Tawaran Anda ${formatRupiah(negotiation.schoolPrice)}`}
                </Text>
                <CancelNegotiationButton
                  variant="subtle"
                  color="gray"
                  size="compact-sm"
                  ml="auto"
                  negotiationId={negotiation.id}
                  goods={item.name}
                />
              </>
            )
          )}
        </Stack>
      </Group>
    </Paper>
  );
}
