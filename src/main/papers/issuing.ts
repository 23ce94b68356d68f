// Gives a school's own papers their letterhead and signers, and makes them into a PDF for the viewer.
import type { OutputOf } from '@/shared/api/registry';
import type { MadeDocument } from '@/shared/bridge/papers';
import type { StationeryView } from '@/shared/bridge/stationery';
import { isTreasurer } from '@/shared/domain/account/school';
import type { Issuer } from '@/shared/domain/books/arkas';
import type { PaperName } from '@/shared/domain/paper';
import type { SchoolPaper, Signer, SignerRole } from '@/shared/domain/school-paper';
import { markedName, safeFileName } from '@/shared/domain/text';
import { orElse } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { Operations } from '../data/operations';
import type { Task } from '../tasks/tasks';
import type { SchoolArchive } from './archive/school-archive';
import { readStationery } from './archive/stationery-record';
import { bookedYears } from './archive/stored-reports';
import type { PaperServices } from './opener';
import { isOwn, type Scope } from './spj-files';

const NOBODY: Signer = { name: '', id: '' };

export interface Issue {
  /** It names the file. */
  title: string;
  size: PaperName;
  /** Each is signed by those of its month, written `2026-03`. */
  papers: (SchoolPaper & { month: string })[];
}

/** That month's cash books come first, then the earlier ones from the latest, and then the later ones. */
async function issuersNear(school: SchoolArchive, month: string): Promise<Issuer[]> {
  const books: { at: string; issuer: Issuer }[] = [];
  for (const year of (await bookedYears(school.folder)).toReversed()) {
    if (Math.abs(year - Number(month.slice(0, 4))) > 1) continue;
    for (const { month: number, issuer } of (await school.reports.ofYear(year)).months)
      if (issuer) books.push({ at: `${year}-${String(number).padStart(2, '0')}`, issuer });
  }
  return [...books.filter(({ at }) => at <= month).reverse(), ...books.filter(({ at }) => at > month)].map(
    ({ issuer }) => issuer,
  );
}

export class Issuing {
  constructor(
    private readonly services: PaperServices,
    private readonly operations: Operations,
  ) {}

  /** What the school typed stands above its cash book, and that above its profile. */
  async stationery(caller: Caller, scope: Scope, month: string): Promise<StationeryView> {
    const school = await this.services.archive.chosen(caller, scope.school);
    const [{ name, npsn }, typed] = [await school.school(), await readStationery(school)];
    const issuers = await issuersNear(school, month);
    if (isOwn(caller, scope)) issuers.push(await this.fromProfile(caller));
    const first = (field: 'address' | 'place'): string => issuers.find((each) => each[field])?.[field] ?? '';
    const signer = (role: SignerRole): Signer => issuers.find((each) => each[role].name)?.[role] ?? NOBODY;
    const found = { head: signer('head'), treasurer: signer('treasurer') };
    return {
      letterhead: {
        authority: '',
        name,
        address: first('address'),
        contact: npsn === null ? '' : `NPSN ${npsn}`,
        place: first('place'),
        leftLogo: '',
        rightLogo: '',
        ...typed.letterhead,
      },
      signers: {
        head: typed.signers.head ?? found.head,
        treasurer: typed.signers.treasurer ?? found.treasurer,
      },
      found,
    };
  }

  /** The PDF is only shown. It is filed on no checklist, since nobody has signed it yet. */
  async issue(
    caller: Caller,
    scope: Scope,
    { title, size, papers }: Issue,
    task: Task,
  ): Promise<MadeDocument> {
    const { archive, documents, runJob } = this.services;
    const { mark, clock } = await archive.chosen(caller, scope.school);
    const byMonth = new Map<string, StationeryView>();
    const signed = [];
    for (const paper of papers) {
      const stationery = byMonth.get(paper.month) ?? (await this.stationery(caller, scope, paper.month));
      byMonth.set(paper.month, stationery);
      signed.push({ ...paper, letterhead: stationery.letterhead, signers: stationery.signers });
    }
    const createdAt = clock().toISOString();
    const { bytes, pages } = await runJob(
      'schoolPapers',
      { title, size, createdAt, mark, papers: signed },
      task,
    );
    const fileName = `${safeFileName(markedName(title, mark))}.pdf`;
    const handle = documents.remember(caller.id, fileName, () => Promise.resolve(bytes));
    return { handle, fileName, pages, gaps: [] };
  }

  /** A saved answer will do, so that a paper seldom waits for a backend and never needs one. */
  private async fromProfile({ id }: Caller): Promise<Issuer> {
    const { operations } = this;
    const read = async <Name extends 'profile.buyer' | 'profile.schoolUsers'>(
      name: Name,
    ): Promise<{ data: OutputOf<Name> } | null> =>
      (await operations.lastAnswer(id, name, {} as never)) ??
      (operations.isOutOfReach(id) ? null : await operations.read(id, name, {} as never).catch(orElse(null)));
    const own = (await read('profile.buyer'))?.data;
    const treasurer =
      own && isTreasurer(own) ? own : (await read('profile.schoolUsers'))?.data.find(isTreasurer);
    return {
      address: own?.school?.address ?? '',
      place: own?.school?.cityName ?? '',
      head: { name: own?.school?.principalName ?? '', id: own?.school?.principalId ?? '' },
      treasurer: { name: treasurer?.name ?? '', id: '' },
    };
  }
}
