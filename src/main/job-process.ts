// The entry of the utility process that runs one job.
import { FailureError } from '@/shared/results';
import { runHere, type JobInput, type JobMessage, type JobName } from './tasks/jobs';

interface ParentPort {
  once(
    event: 'message',
    listener: (message: { data: { name: JobName; input: JobInput<JobName> } }) => void,
  ): void;
  postMessage(message: JobMessage): void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };

parentPort.once('message', ({ data: { name, input } }) => {
  runHere(name, input, { report: (progress) => parentPort.postMessage({ progress }) }).then(
    (output) => parentPort.postMessage({ output }),
    (error: unknown) =>
      parentPort.postMessage(
        error instanceof FailureError
          ? { failure: error.failure }
          : { bug: error instanceof Error ? (error.stack ?? '') : String(error) },
      ),
  );
});
