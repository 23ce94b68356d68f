import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Loaded } from '@/renderer/ui/loaded';
import { Notice } from '@/renderer/ui/presets';
import { useDraft, type Draft } from '@/renderer/ui/use-draft';
import { PROCESSING, useWrite } from '@/renderer/ui/use-write';
import type { Cart } from '@/shared/api/shapes/cart';
import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { firstProposalProblem } from '@/shared/domain/buying/negotiation';
import { PlaySellerButton } from '../../practice/play-seller-button';
import { chosenItems } from '../cart-rules';
import { CartNegotiationLine } from './cart-negotiation-line';
import { isEditable, modeOf, readOffer, untouchedLine, type CartMode, type TypedLine } from './cart-offers';
import { cartOffersDraft, turnOf, type CartOffersDraft } from './offer-drafts';

const INTRODUCTIONS: Record<CartMode, string> = {
  fresh: 'Turunkan harga satuan barang yang ingin ditawar. Barang yang harganya dibiarkan tidak ikut dinego.',
  proposed: 'Tawaran Anda sudah terkirim. Anda dapat membalas setelah penjual menjawab.',
  responded: 'Penjual sudah menjawab. Tentukan sikap untuk tiap barang.',
};

const FEEDBACK = { progress: PROCESSING, success: 'Nego terkirim' };

interface NegotiatingProps {
  cart: Cart;
  mode: CartMode;
  draft: Draft<CartOffersDraft>;
  onClose: () => void;
}

function Negotiating({ cart, mode, draft, onClose }: NegotiatingProps): ReactNode {
  const propose = useWrite('negotiations.proposeForCart', FEEDBACK);
  const reply = useWrite('negotiations.replyForCart', FEEDBACK);
  const [typed, setTyped] = useState(draft.saved.data ?? {});
  const [tried, setTried] = useState(false);

  const lines = chosenItems(cart).map((item) => {
    const kept = typed[item.id];
    const line: TypedLine = kept?.turn === turnOf(item.negotiation) ? kept : untouchedLine(item);
    return { item, line, read: isEditable(item, mode) ? readOffer(item, line, mode) : null };
  });
  const editable = lines.filter(({ read }) => read !== null);
  const offers = lines.flatMap(({ item, line, read }) =>
    read && 'price' in read ? { ...read, item, note: line.note } : [],
  );
  const allRead = offers.length === editable.length;
  const overall = mode === 'fresh' && allRead ? firstProposalProblem(offers) : null;

  function change(next: CartOffersDraft): void {
    setTyped(next);
    draft.save(next);
  }

  async function send(): Promise<void> {
    setTried(true);
    if (!allRead || overall !== null) return;
    const cartId = cart.id;
    const { outcome } = await (mode === 'fresh'
      ? propose.run({
          cartId,
          cartItems: offers
            .filter(({ price, listed }) => price < listed)
            .map(({ item, price, note }) => ({ id: item.id, negoPrice: price, note })),
        })
      : reply.run({
          cartId,
          negotiations: offers.map(({ item, price, note }) => ({
            id: item.negotiation?.id ?? '',
            negoPrice: price,
            note,
          })),
        }));
    if (outcome !== 'done') return;
    draft.save(null);
    onClose();
  }

  return (
    <>
      <Stack gap="xs">
        <Text c="dimmed">
          {cart.merchant.name}.{' '}
          {lines.length === 0
            ? CHECKOUT_MESSAGES.nothingSelected
            : (editable.length > 0 || mode === 'proposed') && INTRODUCTIONS[mode]}
        </Text>
        {lines.map(({ item, line, read }) => (
          <CartNegotiationLine
            key={item.id}
            item={item}
            mode={mode}
            typed={line}
            problem={tried && read && 'problem' in read ? read.problem : null}
            onChange={(next) => change({ ...typed, [item.id]: { ...next, turn: turnOf(item.negotiation) } })}
          />
        ))}
        {tried && overall && <Notice color="red">{overall}</Notice>}
      </Stack>
      <Group justify="flex-end" gap="xs" mt="md">
        {mode === 'proposed' && <PlaySellerButton merchantId={cart.merchant.id} at="/negosiasi" />}
        <Button variant="default" onClick={onClose}>
          Kembali
        </Button>
        {editable.length > 0 && (
          <Button loading={propose.pending || reply.pending} onClick={() => void send()}>
            Kirim Nego
          </Button>
        )}
      </Group>
    </>
  );
}

export function CartNegotiationDialog({ cart, onClose }: { cart: Cart; onClose: () => void }): ReactNode {
  const mode = modeOf(cart);
  const draft = useDraft(`cart-offers.v1:${cart.id}`, cartOffersDraft);
  return (
    <Modal opened onClose={onClose} title="Negosiasi" size="xl">
      <Loaded query={draft.saved} height={200}>
        {() => <Negotiating key={mode} cart={cart} mode={mode} draft={draft} onClose={onClose} />}
      </Loaded>
    </Modal>
  );
}
