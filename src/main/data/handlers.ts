import { z } from 'zod';
import type { dataChannels } from '@/shared/bridge/data';
import type { Handlers } from '@/shared/bridge/pieces';
import type { Accounts } from '../accounts/accounts';
import { parseStored } from '../storage/stored-json';
import type { Data } from './data';

const draftText = z.string().max(1_000_000);

export function dataHandlers(data: Data & { accounts: Accounts }): Handlers<typeof dataChannels> {
  const { accounts, operations, userWrites, orderLists, outbox, drafts } = data;
  return {
    'api.read': ({ accountId, operation, input }) => operations.read(accountId, operation, input),
    'api.show': ({ accountId, operation, input }) => operations.show(accountId, operation, input),
    'api.showMeanwhile': ({ accountId, operation, input }) =>
      operations.showMeanwhile(accountId, operation, input),
    'api.write': ({ accountId, operation, input, consent }) =>
      userWrites.send(accountId, operation, input, consent),
    'api.acknowledge': ({ receipt }) => operations.acknowledge(receipt),
    'orders.overview': ({ accountId, freshness }) => orderLists.overview(accounts.get(accountId), freshness),
    'orders.group': ({ accountId, freshness, pageSize, ...search }) =>
      orderLists.group(accounts.get(accountId), search, freshness, pageSize),
    'orders.sales': ({ accountId, freshness, ...months }) =>
      orderLists.sales(accounts.get(accountId), months, freshness),
    'orders.choices': ({ accountId, freshness }) => orderLists.choices(accounts.get(accountId), freshness),
    'outbox.list': ({ accountId }) => outbox.list(accountId),
    'outbox.drop': ({ accountId, entryId }) => outbox.drop(accountId, entryId),
    'outbox.send': ({ accountId, resendId, consent }) => userWrites.sendOutbox(accountId, resendId, consent),
    'drafts.get': async ({ accountId, key }) =>
      parseStored((await drafts.get(accountId, key)) ?? '', z.unknown()),
    'drafts.put': ({ accountId, key, values }) =>
      drafts.put(accountId, key, values === null ? null : draftText.parse(JSON.stringify(values))),
    'files.hold': ({ accountId, name, bytes, purpose }) => data.files.hold(accountId, name, bytes, purpose),
    'accounts.unsentWork': ({ accountId }) => data.unsentWork(accountId),
    'accounts.signOut': ({ accountId }) => data.signOut(accountId),
    'accounts.absent': () => data.absentAccounts(),
    'accounts.erase': ({ accountId }) => data.eraseAbsent(accountId),
    'servers.remove': ({ serverId }) => data.removeServer(serverId),
  };
}
