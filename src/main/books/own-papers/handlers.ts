import type { ownPaperChannels } from '@/shared/bridge/own-papers';
import type { Handlers } from '@/shared/bridge/pieces';
import { isSameName, withPayees } from '@/shared/domain/books/payees';
import type { Accounts } from '../../accounts/accounts';
import type { Operations } from '../../data/operations';
import type { Papers } from '../../papers/papers';
import type { Tasks } from '../../tasks/tasks';
import { billsOf } from './bills';
import { DEFAULT_TERMS } from './contents';
import { makeOwnPaper } from './making';
import { readRemembered, remember } from './record';
import { listed, spendingsOf, type Asker } from './spendings';

interface Services extends Papers {
  accounts: Accounts;
  operations: Operations;
  tasks: Tasks;
}

export function ownPaperHandlers(services: Services): Handlers<typeof ownPaperChannels> {
  const { accounts, papers, spj, tasks } = services;
  async function askerOf({ accountId, school }: { accountId: string; school?: string }): Promise<Asker> {
    const caller = accounts.get(accountId);
    return { caller, scope: { school }, school: await papers.archive.chosen(caller, school) };
  }
  return {
    'ownPapers.list': async (input) => {
      const asker = await askerOf(input);
      const { spendings } = await spendingsOf(spj, asker, input.of);
      const remembered = await readRemembered(asker.school);
      const { payees, terms = DEFAULT_TERMS } = remembered;
      return { spendings: spendings.map((spending) => listed(spending, remembered)), payees, terms };
    },
    'ownPapers.bills': async (input) => billsOf(services, await askerOf(input), input.of),
    'ownPapers.setPayee': async ({ key, name, ...input }) =>
      remember((await askerOf(input)).school, ({ payees, paidTo: { [key]: earlier, ...others } }) =>
        name === ''
          ? { paidTo: others }
          : {
              paidTo: { ...others, [key]: name },
              payees: withPayees(payees, [{ name, bank: '', account: '' }]),
            },
      ),
    'ownPapers.forgetPayee': async (input) =>
      remember((await askerOf(input)).school, ({ payees }) => ({
        payees: payees.filter(({ name }) => !isSameName(name, input.name)),
      })),
    'ownPapers.make': (input) =>
      tasks.run(input.taskId, async (task) =>
        makeOwnPaper(services, { ...(await askerOf(input)), size: input.size, task }, input.what),
      ),
  };
}
