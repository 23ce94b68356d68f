import {
  replaceEqualDeep,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useMatch } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import {
  realNow,
  serverNow,
  useAccount,
  useActiveId,
  useAppState,
  useServer,
  useSession,
} from '@/renderer/lib/session';
import { useListParams } from '@/renderer/lib/use-list-params';
import { showError } from '@/renderer/ui/toast';
import type { BookedSchool } from '@/shared/bridge/books';
import type { ArchiveView } from '@/shared/bridge/papers';
import type { NamedOrder } from '@/shared/domain/books/spj';
import { dayOf, type Day } from '@/shared/domain/dates';

/** What every channel of the archive and the books takes. */
export interface SchoolScope {
  accountId: string;
  school: string | undefined;
}

/** The folder can change outside the app, so it is read anew on each visit. */
export const FROM_DISK = {
  staleTime: 0,
  gcTime: 0,
  refetchOnWindowFocus: false,
  // All or nothing: a purchase is one object in the list and under its vouchers, and must stay so.
  structuralSharing: (shown: unknown, read: unknown): unknown =>
    replaceEqualDeep(shown, read) === shown ? shown : read,
};

export function useSchool(): SchoolScope {
  const accountId = useActiveId();
  const chosen = useSession(({ chosenSchools }) => chosenSchools[accountId]);
  const params = useListParams();
  // A link that names no server comes from one of the account's own orders.
  const isOwnOrder = useMatch('/arsip/:orderNo') !== null && params.get('server') === undefined;
  return { accountId, school: isOwnOrder ? undefined : chosen };
}

export function chooseSchool({ accountId, school }: SchoolScope): void {
  useSession.setState(({ chosenSchools }) => ({ chosenSchools: { ...chosenSchools, [accountId]: school } }));
}

/** Whether the school on screen is the account's own, whose orders the backend can give. */
export function useIsOwnSchool(): boolean {
  const { school } = useSchool();
  return useAccount()?.role === 'buyer' && school === undefined;
}

/** The key of anything that is read from the archive, which any change to it makes stale. */
export function useArchiveKey(...rest: unknown[]): unknown[] {
  return [useActiveId(), 'archive', useAppState().archiveFolder, ...rest];
}

export function useSchools(): UseQueryResult<BookedSchool[]> {
  const accountId = useActiveId();
  return useQuery({
    queryKey: useArchiveKey('schools'),
    queryFn: () => invoke('books.schools', { accountId }),
    staleTime: 0,
    refetchOnWindowFocus: false,
    meta: { quiet: true },
  });
}

export function useCurrentSchool(): BookedSchool | undefined {
  const { school } = useSchool();
  const { data } = useSchools();
  return data?.find((each) => each.school === school) ?? data?.[0];
}

/** Names the school on screen. The header may say Mode Latihan while a real school's records are shown. */
export function useSchoolCaption(): string | undefined {
  const current = useCurrentSchool();
  const isRealInPractice = useServer().practice && current?.school !== undefined;
  const npsn = current?.npsn ? `, NPSN ${current.npsn}` : '';
  return (
    current &&
    `${current.name}${npsn}.${isRealInPractice ? ' Ini berkas sekolah sendiri, bukan data latihan.' : ''}`
  );
}

/** A trainee may have moved the practice clock on, which must not date a real school's purchases. */
export function useSchoolToday(): Day {
  return dayOf(useIsOwnSchool() ? serverNow() : realNow());
}

/** The year that the address names. Without one, main chooses. */
export function useYearParam(): number | undefined {
  const year = useListParams().get('tahun');
  return /^\d{4}$/.test(year ?? '') ? Number(year) : undefined;
}

/** All of a school's records, or one purchase's. */
export function useArchive(
  scope: SchoolScope,
  of: NamedOrder | { year?: number } = {},
): UseQueryResult<ArchiveView> {
  return useQuery({
    queryKey: useArchiveKey(scope.school, of),
    queryFn: () =>
      'orderNo' in of
        ? invoke('archive.order', { ...scope, ...of })
        : invoke('archive.list', { ...scope, ...of }),
    ...FROM_DISK,
  });
}

/**
 * The books never wait for a backend. They show what this PC knows, and are read again once the account's orders
 * have come. Gives a part of a query's key, and what keeps the orders from being whole.
 */
export function useOrdersRead(staleTime = 15_000): { readAt: number; notes: string[] } {
  const { accountId } = useSchool();
  const isOwn = useIsOwnSchool();
  const { data = [], dataUpdatedAt } = useQuery({
    queryKey: [accountId, 'orders', 'for the books'],
    queryFn: () => invoke('books.readOrders', { accountId }),
    enabled: isOwn,
    staleTime,
    refetchOnWindowFocus: false,
    meta: { quiet: true },
  });
  return isOwn ? { readAt: dataUpdatedAt, notes: data } : { readAt: 0, notes: [] };
}

/** A change to the archive. It stays pending until the screen shows it. */
export function useArchiveChange<Input = void>(
  change: (scope: SchoolScope, input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  const scope = useSchool();
  return useMutation<unknown, Error, Input>({
    mutationFn: (input: Input) => change(scope, input),
    onError: showError,
    onSettled: () => markStale(scope.accountId, ['archive']),
  });
}
