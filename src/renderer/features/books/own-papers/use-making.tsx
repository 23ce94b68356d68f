import type { ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import type { OwnPaper } from '@/shared/bridge/own-papers';
import { useSchool } from '../../papers/archive/use-archive';
import { useMadePaper } from '../use-made-paper';

const NOTES: Record<OwnPaper['kind'], string> = {
  payment: 'Setelah ditandatangani, lampirkan pindaiannya.',
  planning: 'Setelah ditandatangani, lampirkan pindaiannya.',
  instruction: 'Salinannya tersimpan di folder arsip.',
  report: 'Belum ditandatangani.',
};

export type Make = (what: OwnPaper, onMade?: () => void) => void;

export function useMaking(): { make: Make; dialogs: ReactNode } {
  const { accountId } = useSchool();
  const { show, dialogs } = useMadePaper();
  async function make(what: OwnPaper, onMade?: () => void): Promise<void> {
    if (await show((making) => invoke('ownPapers.make', { ...making, what }), NOTES[what.kind])) onMade?.();
    await markStale(accountId, ['archive']);
  }
  return { make: (what, onMade) => void make(what, onMade), dialogs };
}
