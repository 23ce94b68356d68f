import { shell } from 'electron';
import { outsideLink } from '@/shared/domain/outside-link';
import { failureError } from '@/shared/results';

/** The only way a link leaves the app. */
export async function openLink(address: string): Promise<void> {
  const link = outsideLink(address);
  if (!link) throw failureError('rejected', 'Tautan ini tidak aman, jadi tidak dibuka.');
  await shell.openExternal(link.href).catch(() => {
    const message = 'Komputer ini tidak punya aplikasi untuk membuka tautan itu.';
    throw failureError('rejected', message);
  });
}

export async function openOutside(file: string, problem: string): Promise<void> {
  if ((await shell.openPath(file)) !== '') throw failureError('file', problem);
}
