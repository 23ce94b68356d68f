// The entry of the utility process that runs one job.
import { FailureError } from '@/shared/results';
import { runHere } from './jobs';
import type { JobMessage } from './tasks/jobs';

interface ParentPort {
  once(event: 'message', listener: (message: { data: unknown }) => void): void;
  postMessage(message: JobMessage): void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };

parentPort.once('message', ({ data: name }) => {
  const input = new Promise((resolve) => parentPort.once('message', ({ data }) => resolve(data)));
  runHere(String(name), input, { report: (progress) => parentPort.postMessage({ progress }) }).then(
    (output) => parentPort.postMessage({ output }),
    (error: unknown) =>
      parentPort.postMessage(
        error instanceof FailureError
          ? { failure: error.failure }
          : { bug: error instanceof Error ? (error.stack ?? '') : String(error) },
      ),
  );
});
