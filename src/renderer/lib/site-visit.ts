import { create } from 'zustand';
import type { Download, SiteVisit } from '@/shared/bridge/site';
import { invoke, problemOf, subscribe } from './bridge';

export interface Visit extends SiteVisit {
  isOpen: boolean;
  /** Why a page could not be loaded, or a download failed. */
  problem: string | null;
  downloads: (Download & { isKept?: true })[];
  /** Notes that a download has been saved or archived. */
  keep: (downloadId: string) => void;
  /** Closes the window too. */
  end: () => void;
}

/** The visit to the operator's site that is under way. The root shows its dialog. */
export const useSiteVisit = create<{ visit: Visit | null }>(() => ({ visit: null }));

/** Resolves once the window has closed, and the user has kept or given up what they downloaded. */
export function visitSite(accountId: string, asked: SiteVisit = { page: 'home', atHand: [] }): Promise<void> {
  if (useSiteVisit.getState().visit) return Promise.resolve();
  return new Promise((resolve) => {
    let visit: Visit | null = {
      ...asked,
      isOpen: true,
      problem: null,
      downloads: [],
      keep: (id) =>
        change(({ downloads }) => ({
          downloads: downloads.map((each) => (each.id === id ? { ...each, isKept: true } : each)),
        })),
      end,
    };

    function end(): void {
      if (visit?.isOpen) invoke('site.close', { accountId }).catch(() => undefined);
      visit = null;
      stop();
      useSiteVisit.setState({ visit });
      resolve();
    }

    function change(changes: (before: Visit) => Partial<Visit>): void {
      if (!visit) return;
      visit = { ...visit, ...changes(visit) };
      if (visit.isOpen || visit.problem !== null || visit.downloads.some(({ isKept }) => !isKept))
        useSiteVisit.setState({ visit });
      else end();
    }

    const stop = subscribe((event) => {
      if (event.type !== 'download' || event.accountId !== accountId) return;
      const { download } = event;
      change(({ downloads }) =>
        download
          ? { downloads: [...downloads, download], problem: null }
          : { problem: 'Unduhan terputus, atau lebih dari 100 MB. Coba unduh lagi.' },
      );
    });
    useSiteVisit.setState({ visit });
    invoke('site.visit', { accountId, ...asked }).then(
      () => change(() => ({ isOpen: false })),
      (error: unknown) => change(() => ({ isOpen: false, problem: problemOf(error) })),
    );
  });
}
