import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import type { Channel } from '@/shared/bridge/contract';
import type { BridgeEvent } from '@/shared/bridge/events';
import { EVENT_CHANNEL, REQUEST_CHANNEL } from '@/shared/bridge/transport';
import { FailureError, type Result } from '@/shared/results';

export type Dispatch = (channel: unknown, input: unknown) => Promise<unknown>;

export interface GateOptions {
  page: () => WebContents | null;
  pageOrigin: string;
  /** Resolves once main has started. Its failure is every request's answer. */
  dispatch: Promise<Dispatch>;
  /** The answers that need not wait for that. */
  meanwhile: ReadonlyMap<Channel, () => unknown>;
  onError: (error: unknown) => void;
}

const BUG: Result<never> = {
  ok: false,
  failure: {
    kind: 'internal',
    message: 'Terjadi kesalahan di dalam aplikasi. Coba lagi, atau buka ulang aplikasi.',
  },
};

/** The only way in from the renderer. */
export function openGate({ page, pageOrigin, dispatch, meanwhile, onError }: GateOptions): void {
  let isStarting = true;
  const started = (): void => void (isStarting = false);
  dispatch.then(started, started);
  const isOurPage = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === page() && senderFrame === sender.mainFrame && senderFrame.origin === pageOrigin;

  ipcMain.handle(
    REQUEST_CHANNEL,
    async (event, channel: unknown, input: unknown): Promise<Result<unknown>> => {
      try {
        if (!isOurPage(event)) throw new Error('A request came from outside the app page.');
        const early = isStarting ? meanwhile.get(channel as Channel) : undefined;
        return { ok: true, value: early ? early() : await (await dispatch)(channel, input) };
      } catch (error) {
        if (error instanceof FailureError) return { ok: false, failure: error.failure };
        onError(error);
        return BUG;
      }
    },
  );
}

export function sendEvent(page: WebContents | null, event: BridgeEvent): void {
  page?.send(EVENT_CHANNEL, event);
}
