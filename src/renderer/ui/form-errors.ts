import { toast } from './toast';

/** A long form's errors may all be out of sight. */
export function showFirstError(): void {
  toast.warning('Harap lengkapi informasi terlebih dahulu');
  // They are drawn by the next frame.
  requestAnimationFrame(() =>
    document.querySelector('form .mantine-InputWrapper-error')?.scrollIntoView({ block: 'center' }),
  );
}
