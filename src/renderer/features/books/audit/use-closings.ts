import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { invoke } from '@/renderer/lib/bridge';
import type { ClosedMonth } from '@/shared/bridge/audit';
import { FROM_DISK, useArchiveKey, useSchool } from '../../papers/archive/use-archive';

export function useClosings(year: number): UseQueryResult<ClosedMonth[]> {
  const scope = useSchool();
  return useQuery({
    queryKey: useArchiveKey('closings', scope.school, year),
    queryFn: () => invoke('audit.closings', { ...scope, year }),
    ...FROM_DISK,
  });
}

export const isClosed = (month: ClosedMonth | undefined): boolean =>
  month !== undefined && !month.closings.at(-1)?.reopened;
