// How backends differ beyond their routes. Other code asks for a trait, and never for the setting behind it.
import type { Route, RouteSettings } from './operation';

const SELLER_SIDES = {
  apiv1: {
    hasWallet: true,
    hasShopNotes: true,
    /** An order can be accepted with another courier, priced by the shipping calculator. */
    mayChangeCourier: true,
    /** Without it, the shops that a school follows can only be listed. */
    answersForOneFollow: true,
    /** Without it, a shop is found only by its id, which its list of users gives. */
    knowsOwnShop: true,
    /** Without it, what a product's row lacks would read as defaults. */
    listsWholeProducts: true,
    needsCoordinates: false,
    needsDeliveryTime: false,
    /** A backend prices either zone 5 or its two halves. */
    lackedZones: ['5'],
  },
  reference: {
    hasWallet: false,
    hasShopNotes: false,
    mayChangeCourier: false,
    answersForOneFollow: false,
    knowsOwnShop: false,
    listsWholeProducts: false,
    needsCoordinates: true,
    needsDeliveryTime: true,
    lackedZones: ['5a', '5b'],
  },
};

/** The exchange that a code from Dapodik goes through before the backend sees it. */
const EXCHANGES = { v1: null, ministry: null, v2: 'exchange', sso: 'sso' } as const;

export type Dialect = (typeof SELLER_SIDES)['apiv1'] & {
  usesToken: boolean;
  codeExchange: 'exchange' | 'sso' | null;
};

export function dialectOf({ sellerRoutes, signIn, identityFlow }: RouteSettings): Dialect {
  return {
    ...SELLER_SIDES[sellerRoutes],
    usesToken: signIn === 'token',
    codeExchange: EXCHANGES[identityFlow],
  };
}

/** Which 404 means that the backend lacks the route, rather than the record. */
export type Absence = 'any 404' | 'silent 404' | 'no 404';

export function absenceOf(
  { call, source }: Pick<Route<unknown>, 'call' | 'source'>,
  settings: RouteSettings,
): Absence {
  // A backend with the reference's routes need have nothing under `/apiv1`.
  if (source === 'assumed' || (settings.sellerRoutes === 'reference' && call.includes(' /apiv1/')))
    return 'any 404';
  // A handler that finds no record for the id in its path may say nothing either.
  return call.startsWith('GET') && call.includes('{') ? 'no 404' : 'silent 404';
}
