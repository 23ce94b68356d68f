import { Button, Group } from '@mantine/core';
import { notifications, type NotificationData } from '@mantine/notifications';
import { IconAlertTriangle, IconCheck, IconHelp, IconInfoSmall, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Failure } from '@/shared/results';
import { failureOf } from '../lib/bridge';
import { useSession } from '../lib/session';
import { SiteButton } from './site-button';

export const TOAST_FADE_MS = 400;
const DURATIONS = { immediate: 100, short: 4000, default: 6000, long: 10_000, infinite: false } as const;

const LOOKS = {
  success: { color: 'green.8', icon: <IconCheck size={18} />, role: 'status' },
  error: { color: 'red', icon: <IconX size={18} />, role: 'alert' },
  info: { color: 'brand', icon: <IconInfoSmall size={28} />, role: 'status' },
  warning: { color: 'orange.8', icon: <IconAlertTriangle size={16} />, role: 'alert' },
};

interface ToastOptions {
  title?: string;
  duration?: keyof typeof DURATIONS;
  /** For a toast that `toast.hide` must find again. */
  id?: string;
  /** A button under the message. */
  action?: ReactNode;
}

function dismissible(
  id: string,
  kind: keyof typeof LOOKS,
  message: string,
  options: ToastOptions,
): NotificationData {
  return {
    ...LOOKS[kind],
    id,
    message: options.action ? (
      <>
        {message}
        <div>{options.action}</div>
      </>
    ) : (
      message
    ),
    title: options.title,
    loading: false,
    withBorder: true,
    allowClose: true,
    withCloseButton: true,
    closeButtonProps: { 'aria-label': 'Tutup pesan' },
    autoClose: DURATIONS[options.duration ?? 'default'],
    onClick: () => notifications.hide(id),
  };
}

/** The latest toast that is only feedback on a click. Errors and lasting warnings stay their full time. */
let passingId: string | null = null;

function plain(kind: keyof typeof LOOKS, duration: ToastOptions['duration']) {
  return (message: string, options: ToastOptions = {}): void => {
    // The text is the id, so ten calls that fail alike make one toast.
    const id = options.id ?? `${kind} ${message}`;
    // Feedback on an earlier click is out of date, and a pile of it would cover the form.
    if (passingId !== null) notifications.hide(passingId);
    passingId = kind === 'error' || options.duration === 'infinite' ? null : id;
    notifications.show(dismissible(id, kind, message, { duration, ...options }));
  };
}

const STAYS = {
  autoClose: false,
  withCloseButton: false,
  allowClose: false,
  withBorder: true,
  priority: 1,
} as const;

export interface ProgressToast {
  finish: (message: string) => void;
  cancel: (message: string) => void;
  close: () => void;
}

export const toast = {
  success: plain('success', 'short'),
  error: plain('error', 'long'),
  info: plain('info', 'default'),
  warning: plain('warning', 'default'),
  hide: (id: string): void => void notifications.hide(id),

  /** Cannot be dismissed until it is finished or cancelled. */
  progress(message: string): ProgressToast {
    const id = notifications.show({ ...STAYS, message, loading: true, role: 'status' });
    return {
      finish: (text) => void notifications.update(dismissible(id, 'success', text, { duration: 'short' })),
      cancel: (text) => void notifications.update(dismissible(id, 'warning', text, {})),
      close: () => void notifications.hide(id),
    };
  },

  /** Stays until it is answered. */
  prompt(question: string, { yes = 'Ya', no = 'Tidak' } = {}): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (agreed: boolean): void => {
        resolve(agreed);
        notifications.hide(id);
      };
      const id = notifications.show({
        ...STAYS,
        icon: <IconHelp size={18} />,
        title: question,
        onClose: () => resolve(false),
        message: (
          <Group gap="xs" mt={6}>
            <Button size="xs" onClick={() => answer(true)}>
              {yes}
            </Button>
            <Button size="xs" variant="default" onClick={() => answer(false)}>
              {no}
            </Button>
          </Group>
        ),
      });
    });
  },
};

/** A lost sign-in has its own screen, and no toast. So has maintenance, until the user leaves that screen. */
export function showFailure({ kind, title, message }: Failure): void {
  if (kind === 'signed-out' || (kind === 'maintenance' && !useSession.getState().readsSaved)) return;
  toast.error(message, {
    title: title ?? (kind === 'unreachable' ? 'Tidak terhubung ke server' : undefined),
    action: kind === 'not-offered' && <SiteButton size="xs" mt={6} />,
  });
}

export function showError(error: unknown): void {
  showFailure(failureOf(error));
}
