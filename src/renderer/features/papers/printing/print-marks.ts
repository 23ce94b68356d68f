import { useQuery } from '@tanstack/react-query';
import { invoke } from '@/renderer/lib/bridge';
import { queryClient } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import type { PrintMarks } from '@/shared/bridge/papers';

export function usePrintMarks(): PrintMarks {
  const accountId = useActiveId();
  const { data = {} } = useQuery({
    queryKey: [accountId, 'printed'],
    queryFn: () => invoke('print.marks', { accountId }),
    meta: { quiet: true },
  });
  return data;
}

/** A range of null stands for every page. */
export async function markPrinted(
  accountId: string,
  handle: string,
  range: [number, number] | null,
): Promise<void> {
  await invoke('print.mark', { accountId, handle, range });
  await queryClient.invalidateQueries({ queryKey: [accountId, 'printed'] });
}
