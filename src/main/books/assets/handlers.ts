import type { assetChannels, Proposed } from '@/shared/bridge/assets';
import type { YearBooks } from '@/shared/bridge/books';
import type { Handlers } from '@/shared/bridge/pieces';
import { unregisteredAssets, type AssetProposal } from '@/shared/domain/books/assets';
import { failureError } from '@/shared/results';
import type { Accounts, Caller } from '../../accounts/accounts';
import { readRegister } from '../../papers/archive/asset-files';
import type { SchoolArchive } from '../../papers/archive/school-archive';
import { askedPaperOf } from '../../papers/asset-paper';
import type { Papers } from '../../papers/papers';
import type { Scope } from '../../papers/spj-files';
import type { Tasks } from '../../tasks/tasks';
import { makeLabels } from './labels';
import { addAssets, changeAsset, changeUnits, decline, removeEntry, renumber } from './registering';

interface Services extends Papers {
  accounts: Accounts;
  books: { year: (caller: Caller, scope: Scope) => Promise<YearBooks> };
  tasks: Tasks;
}

type Input = { accountId: string; school?: string };

export function assetHandlers({
  accounts,
  books,
  papers,
  issuing,
  tasks,
}: Services): Handlers<typeof assetChannels> {
  const callerOf = ({ accountId }: Input): Caller => accounts.get(accountId);
  const schoolOf = (input: Input): Promise<SchoolArchive> =>
    papers.archive.chosen(callerOf(input), input.school);
  const photoOf = async ({ accountId }: Input, handle: string | null): Promise<Uint8Array | null> =>
    handle === null ? null : (await papers.files.content(accountId, handle)).bytes;

  /** The proposals are worked out again, since another PC may have answered one meanwhile. */
  async function stillOpen(input: Input, asked: readonly Proposed[]): Promise<AssetProposal[]> {
    const open: AssetProposal[] = [];
    for (const year of new Set(asked.map((each) => each.year)))
      open.push(...unregisteredAssets(await books.year(callerOf(input), { school: input.school, year })));
    return asked.map(({ key, amount }) => {
      const at = open.findIndex((proposal) => proposal.key === key && proposal.amount === amount);
      const [proposal] = at === -1 ? [] : open.splice(at, 1);
      if (proposal) return proposal;
      throw failureError(
        'not-found',
        'Belanja ini sudah dicatat di komputer lain, atau buku kasnya berubah. Periksa daftarnya lagi.',
      );
    });
  }

  return {
    'assets.add': async (input) => {
      const school = await schoolOf(input);
      const saved = new Set((await readRegister(school)).assets.map(({ id }) => id));
      // A save that failed half way is sent again whole.
      const entries = input.entries.filter(({ id }) => !saved.has(id));
      const sources = await stillOpen(
        input,
        entries.flatMap(({ proposed }) => proposed ?? []),
      );
      const additions = [];
      for (const { proposed, photo, ...entry } of entries) {
        const source = (proposed && sources.shift()) ?? null;
        additions.push({ ...entry, source, photo: await photoOf(input, photo) });
      }
      await addAssets(school, additions);
    },
    'assets.decline': async (input) =>
      decline(await schoolOf(input), await stillOpen(input, input.proposals), input.reason),
    'assets.change': async ({ photo, ...input }) =>
      changeAsset(await schoolOf(input), {
        ...input,
        photo: photo === undefined ? undefined : await photoOf(input, photo),
      }),
    'assets.changeUnits': async (input) => changeUnits(await schoolOf(input), input),
    'assets.renumber': async (input) => renumber(await schoolOf(input), input.id),
    'assets.remove': async (input) => removeEntry(await schoolOf(input), input.id),
    'assets.paper': (input) =>
      tasks.run(input.taskId, async (task) => {
        const paper = await askedPaperOf(await schoolOf(input), input.asked);
        const issue = { title: `${paper.title} ${paper.subtitle}`, size: input.size, papers: [paper] };
        return issuing.issue(callerOf(input), input, issue, task);
      }),
    'assets.labels': (input) =>
      tasks.run(input.taskId, (task) => makeLabels(papers, callerOf(input), input, task)),
  };
}
