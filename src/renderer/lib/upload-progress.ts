import { create } from 'zustand';
import type { UploadProgress } from '@/shared/bridge/events';

const keyOf = (accountId: string, operation: string): string => `${accountId} ${operation}`;
const useUploads = create<Partial<Record<string, number>>>(() => ({}));

export function noteUpload({ accountId, operation, percent }: UploadProgress): void {
  useUploads.setState({ [keyOf(accountId, operation)]: percent });
}

export function forgetUpload(accountId: string, operation: string): void {
  useUploads.setState({ [keyOf(accountId, operation)]: undefined });
}

/** How far a write's files have gone; null while it sends none. */
export function useUploadPercent(accountId: string, operation: string): number | null {
  return useUploads((uploads) => uploads[keyOf(accountId, operation)] ?? null);
}
