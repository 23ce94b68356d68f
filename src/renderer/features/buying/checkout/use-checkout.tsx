import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { comparisonPath } from '@/renderer/lib/paths';
import { useActiveId } from '@/renderer/lib/session';
import { showError, toast } from '@/renderer/ui/toast';
import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import type { TermsByCart } from '../cart-rules';
import { openMapping } from '../mapping/in-app-mapping';
import { CheckoutDialog } from './checkout-dialog';
import { prepareCheckout, type CheckoutRequest, type Confirmation } from './prepare-checkout';

export interface Checkout {
  begin: (request: CheckoutRequest) => void;
  checking: boolean;
  dialog: ReactNode;
}

const MAPPING_PROBLEMS: string[] = [CHECKOUT_MESSAGES.notMapped, CHECKOUT_MESSAGES.mappingDiffers];

/** Leads from a click to the confirmation. An obstacle that has a cure opens it. */
export function useCheckout(terms: TermsByCart, keepTerms: (terms: TermsByCart) => void): Checkout {
  const accountId = useActiveId();
  const navigate = useNavigate();
  const [checking, setChecking] = useState(false);
  const [confirming, setConfirming] = useState<Confirmation | null>(null);

  /** `offered` holds the carts whose mapping has been opened once, so that one left undone ends the attempt. */
  async function attempt(request: CheckoutRequest, offered: string[]): Promise<void> {
    const prepared = await prepareCheckout(accountId, request, terms);
    if ('purchases' in prepared) {
      setConfirming(prepared);
      return;
    }
    const { message, cart, group, unmapped = [] } = prepared;
    if (cart && message === CHECKOUT_MESSAGES.overCap) {
      toast.info(message, { title: cart.merchant.name });
      await navigate(comparisonPath(cart.id));
      return;
    }
    const warn = (): void => toast.warning(message, { title: (group?.merchant ?? cart?.merchant)?.name });
    const mayMap = cart && MAPPING_PROBLEMS.includes(message) && !offered.includes(cart.id);
    // A first mapping is the ordinary next step, and is no fault until it is left undone.
    const isNextStep = mayMap && message === CHECKOUT_MESSAGES.notMapped;
    if (!isNextStep) warn();
    // The comparison's page has no courier to pick.
    if (message === CHECKOUT_MESSAGES.noShipping && 'cartId' in request) await navigate('/cart');
    if (mayMap) {
      const carts = [cart, ...unmapped];
      if (await openMapping(carts, group)) await attempt(request, [...offered, ...carts.map(({ id }) => id)]);
      else if (isNextStep) warn();
    }
  }

  const forgetOrdered = (cartIds: string[]): void =>
    keepTerms(Object.fromEntries(Object.entries(terms).filter(([id]) => !cartIds.includes(id))));

  return {
    checking,
    begin(request) {
      setChecking(true);
      attempt(request, [])
        .catch(showError)
        .finally(() => setChecking(false));
    },
    dialog: confirming && (
      <CheckoutDialog
        confirmation={confirming}
        onOrdered={forgetOrdered}
        onClose={() => setConfirming(null)}
      />
    ),
  };
}
