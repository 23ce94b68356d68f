import { z } from 'zod';
import { useStored } from '@/renderer/lib/use-stored';
import { parcelCounts } from '@/shared/bridge/papers';

/** `layout` is the one last used, and each layout's name holds its printer. */
export const labelChoices = z.record(z.string(), z.string());

export const useLabelChoices = (): ReturnType<typeof useStored<string>> =>
  useStored('label-choices.v1', labelChoices);

/** By order, so that a reprint and the surat jalan count the same parcels. */
export const useParcels = (): ReturnType<typeof useStored<number>> => useStored('parcels.v1', parcelCounts);
