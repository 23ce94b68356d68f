// The entry that the app starts with Electron's utilityProcess.
import type { PracticeReady, PracticeStart } from '@/shared/practice';
import { NewerDatabaseError } from '@/sqlite/migrate';
import { startServer } from './start';

interface ParentPort {
  once(event: 'message', listener: (message: { data: PracticeStart }) => void): void;
  postMessage(message: PracticeReady): void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };

parentPort.once('message', ({ data: { dataDir, secret } }) => {
  startServer({ dataDir, secret }).then(
    ({ url }) => parentPort.postMessage({ url }),
    (error: unknown) =>
      parentPort.postMessage({
        error: error instanceof Error ? error.message : String(error),
        newerData: error instanceof NewerDatabaseError,
      }),
  );
});
