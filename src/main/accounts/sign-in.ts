import { auth } from '@/shared/api/auth';
import { dialectOf } from '@/shared/api/dialect';
import { profile, shoplessId } from '@/shared/api/profile';
import { system } from '@/shared/api/system';
import type { SignInMethod } from '@/shared/bridge/accounts';
import type { AccountView } from '@/shared/bridge/state';
import type { Role } from '@/shared/domain/orders/order-actions';
import { FailureError } from '@/shared/results';
import { BackendError } from '../backend/backend-error';
import { parseInput, type BackendClient } from '../backend/client';
import { exchangeCode } from './identity';

export type Identity = Omit<AccountView, 'id' | 'serverId'> & { userId: string };
type Answer = ReturnType<typeof auth.code.output.parse>;

async function presentCode(
  client: BackendClient,
  method: SignInMethod,
  isPractice: () => boolean,
): Promise<Answer> {
  const { connection } = client;
  const input = parseInput(auth.code.input, method);
  if (dialectOf(connection.server.settings).codeExchange === null)
    return (await client.send(auth.code, input)).data;
  // Its answer shows whether this is a practice marketplace, which simulates the exchange itself.
  if (connection.server.settings.exchangeUrl === null) await client.read(system.ping, {});
  const { data, token } = await exchangeCode(connection, input.code, isPractice());
  connection.credentials.ssoToken = token;
  return (await client.send(auth.exchanged, { data })).data;
}

async function present(
  client: BackendClient,
  method: SignInMethod,
  isPractice: () => boolean,
): Promise<Answer> {
  try {
    if ('code' in method) return await presentCode(client, method, isPractice);
    if ('token' in method)
      return (await client.send(auth.emailToken, parseInput(auth.emailToken.input, method))).data;
    if (method.store !== undefined) await client.send(auth.register, parseInput(auth.register.input, method));
    return (await client.send(auth.password, parseInput(auth.password.input, method))).data;
  } catch (error) {
    // A form sign-in may redirect whether or not it worked. The profile tells which.
    if (error instanceof BackendError && [302, 303].includes(error.failure.status ?? 0)) return null;
    throw error;
  }
}

async function identifyBuyer(client: BackendClient): Promise<Identity> {
  const { id, name, position, school } = await client.read(profile.buyer, {});
  return {
    role: 'buyer',
    userId: id,
    name: name ?? position ?? 'Pengguna',
    organisation: school?.name ?? 'Sekolah',
  };
}

async function identifySeller(client: BackendClient, answer: Answer): Promise<Identity> {
  let merchantId = answer?.user?.merchantId ?? answer?.merchantId ?? undefined;
  if (merchantId === undefined && !dialectOf(client.connection.server.settings).knowsOwnShop) {
    const [user] = await client.read(profile.shopUsers, {});
    if (user && user.merchantId === null) {
      return {
        role: 'seller',
        userId: shoplessId(user.id),
        name: user.name ?? 'Penjual',
        organisation: 'Toko baru',
      };
    }
    merchantId = user?.merchantId ?? undefined;
  }
  const shop = await client.read(profile.seller, { merchantId });
  return {
    role: 'seller',
    userId: shop.merchantId,
    name: shop.user.name ?? 'Penjual',
    organisation: shop.shopName,
  };
}

/** Who a signed-in client is. */
export function identify(client: BackendClient, role: Role): Promise<Identity> {
  return role === 'seller' ? identifySeller(client, null) : identifyBuyer(client);
}

/** Signs in on a client with an empty jar. Signed in means that the profile loads. */
export async function signIn(
  client: BackendClient,
  method: SignInMethod,
  isPractice: () => boolean,
): Promise<Identity> {
  try {
    const answer = await present(client, method, isPractice);
    const { credentials, server } = client.connection;
    if (dialectOf(server.settings).usesToken) credentials.token = answer?.token ?? null;
    return await ('password' in method ? identifySeller(client, answer) : identifyBuyer(client));
  } catch (error) {
    if (error instanceof BackendError && ['not-found', 'not-offered'].includes(error.failure.kind)) {
      const advice = 'Jika ini berulang, periksa alamat server dan cara masuknya di Pengaturan.';
      throw new FailureError({ ...error.failure, message: `${error.failure.message} ${advice}` });
    }
    // Elsewhere a 401 is silent. Here the user has to hear why they are not in.
    if (!(error instanceof FailureError) || error.failure.kind !== 'signed-out') throw error;
    const what =
      'password' in method ? 'E-mail atau kata sandi salah.' : 'Kode atau tautan masuk tidak berlaku.';
    throw new FailureError({ kind: 'rejected', status: 401, message: what });
  }
}
