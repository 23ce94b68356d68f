import type { Reply } from '../../scripted-server';
import { BUYER_CODE, EMAIL_TOKEN, SELLER } from '../data';
import { invalid, type Area, type Context, type Input } from '../route';
import type { Role } from '../session';

const knowsCode = ({ code }: Input): boolean => code === BUYER_CODE;
const knowsEmailToken = ({ token }: Input): boolean => token === EMAIL_TOKEN;
const knowsPassword = ({ email, password }: Input): boolean =>
  email === SELLER.email && password === SELLER.password;

function signIn(role: Role, by: 'cookie' | 'token', field: string, accepts: (input: Input) => boolean) {
  return ({ input, data, session, sessions }: Context): Reply => {
    if (input.device !== 'web') return invalid('device', 'The device field is required.');
    if (!accepts(input)) return invalid(field, 'Data masuk tidak cocok.');
    const user = role === 'buyer' ? data.buyer : data.sellerUser;
    if (by === 'token') return { json: { token: sessions.issueToken(role), user } };
    if (!session) return { status: 500, json: { message: 'Session store not set on request.' } };
    sessions.regenerate(session, role);
    return { status: 204 };
  };
}

export const auth: Area = {
  access: 'public',
  routes: {
    'GET /public/csrf-cookie': () => ({ status: 204 }),
    'POST /buyer/login': signIn('buyer', 'cookie', 'code', knowsCode),
    'POST /buyer/login-email': signIn('buyer', 'cookie', 'token', knowsEmailToken),
    'POST /buyer/token': signIn('buyer', 'token', 'code', knowsCode),
    'POST /seller/login': signIn('seller', 'cookie', 'email', knowsPassword),
    'POST /seller/token': signIn('seller', 'token', 'email', knowsPassword),
  },
};

export const buyerAccount: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/profile': ({ data }) => ({ json: data.buyer }),
    'GET /buyer/users': ({ data }) => ({
      json: {
        0: data.buyer,
        3: {
          id: '502',
          name: 'Bendahara Uji',
          details: { peran: 'Bendahara BOS' },
          email: '',
          phone: 81200000502,
        },
      },
    }),
    'POST /buyer/funding-sources': ({ data }) => ({
      json: { code: 200, data: data.buyer.school.funding_sources },
    }),
    'POST /buyer/logout': ({ session, sessions }) => {
      if (session) sessions.regenerate(session, null);
      return { status: 204 };
    },
  },
};
