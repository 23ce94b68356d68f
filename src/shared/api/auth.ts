// Only main calls these: their answers hold credentials, so they are not in the bridge's registry.
import { z } from 'zod';
import { MAX_SHOP_NAME } from '../domain/selling/shop-rules';
import { maybe, text } from './answers';
import { email, newPassword, requiredText, REQUIRED } from './inputs';
import { ifReference, write, type RouteSettings } from './operation';

const byToken = (_input: unknown, settings: RouteSettings): boolean => settings.signIn === 'token';
const fromWeb = (input: object): { json: object } => ({ json: { ...input, device: 'web' } });
const tokenAnswer = maybe(
  z.object({ token: text, merchantId: text, user: maybe(z.object({ merchantId: text })) }),
);

const signingIn = { access: 'public', output: tokenAnswer, stale: [] } as const;

export const auth = {
  code: write({
    ...signingIn,
    routes: [
      {
        call: 'POST /public/account/signin-kemendikbud',
        source: 'spec',
        when: (_input, settings) => settings.identityFlow === 'ministry',
        send: fromWeb,
      },
      { call: 'POST /buyer/token', source: 'reference', when: byToken, send: fromWeb },
      { call: 'POST /buyer/login', source: 'spec', send: fromWeb },
    ],
    input: z.object({ code: requiredText(4000) }),
  }),
  /** Login version 2, with what the identity provider's exchange gave for the code. */
  exchanged: write({
    ...signingIn,
    // As it came: it may be signed.
    routes: [
      {
        call: 'POST /buyer/login/v2',
        source: 'spec',
        send: ({ data }) => ({ rawJson: { data, device: 'web' } }),
      },
    ],
    input: z.object({ data: z.unknown() }),
  }),
  emailToken: write({
    ...signingIn,
    routes: [{ call: 'POST /buyer/login-email', source: 'spec', send: fromWeb }],
    input: z.object({ token: requiredText(4000) }),
  }),
  password: write({
    ...signingIn,
    routes: [
      { call: 'POST /seller/token', source: 'reference', when: byToken, send: fromWeb },
      { call: 'POST /seller/login', ...ifReference, send: fromWeb },
      {
        call: 'POST /login_check',
        source: 'spec',
        send: ({ email, password }) => ({ form: { _username: email, _password: password } }),
      },
    ],
    input: z.object({ email: requiredText(254), password: z.string().min(1, REQUIRED).max(1000) }),
  }),
  register: write({
    access: 'public',
    routes: [{ call: 'POST /public/account/register', source: 'spec' }],
    input: z.object({ email, password: newPassword, store: requiredText(MAX_SHOP_NAME) }),
    stale: [],
  }),
  buyerSignOut: write({
    access: 'buyer',
    routes: [{ call: 'POST /buyer/logout', source: 'spec' }],
    stale: [],
  }),
  sellerSignOut: write({
    access: 'seller',
    routes: [{ call: 'POST /seller/logout', source: 'assumed' }],
    stale: [],
  }),
};
