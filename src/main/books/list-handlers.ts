import { changedList, type listChannels } from '@/shared/bridge/lists';
import type { Handlers } from '@/shared/bridge/pieces';
import type { Accounts, Caller } from '../accounts/accounts';
import type { SchoolArchive } from '../papers/archive/school-archive';
import type { Papers } from '../papers/papers';
import type { Books } from './books';
import { addCorrections, readCorrections, removeList, writeList } from './list-files';
import { Lists } from './lists';

export function listHandlers(
  services: Papers & { accounts: Accounts; books: Books },
): Handlers<typeof listChannels> {
  const lists = new Lists(services, services.books);
  const callerOf = ({ accountId }: { accountId: string }): Caller => services.accounts.get(accountId);
  const schoolOf = (input: { accountId: string }): Promise<SchoolArchive> =>
    services.papers.archive.of(callerOf(input));
  return {
    'lists.all': (input) => lists.all(callerOf(input)),
    'lists.get': (input) => lists.get(callerOf(input), input.id),
    'lists.create': (input) => lists.create(callerOf(input), input.list),
    'lists.change': async (input) =>
      writeList(await schoolOf(input), input.id, (list) => list && changedList(list, input.change)),
    'lists.remove': async (input) => removeList(await schoolOf(input), input.id),
    'lists.recordFill': (input) => lists.recordFill(callerOf(input), input.id, input.picks),
    'lists.periods': (input) => lists.periods(callerOf(input), input),
    'lists.fromPlan': (input) => lists.fromPlan(callerOf(input), input.period),
    'lists.codes': (input) => lists.codes(callerOf(input)),
    'lists.corrections': async (input) => readCorrections(await schoolOf(input)),
    'lists.remember': async (input) => addCorrections(await schoolOf(input), input.corrections),
  };
}
