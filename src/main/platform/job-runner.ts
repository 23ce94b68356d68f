import { utilityProcess } from 'electron';
import { failureError, FailureError } from '@/shared/results';
import type { JobMessage, JobTransport } from '../tasks/jobs';

/** Each job gets a process of its own. Ending it cancels the job, and gives its memory back. */
export function utilityJobRunner(entry: string): JobTransport {
  return (name, input, task) =>
    new Promise((resolve, reject) => {
      task?.signal.throwIfAborted();
      const child = utilityProcess.fork(entry, [], {
        serviceName: 'Pengolah berkas',
        execArgv: ['--no-warnings'],
      });
      const end = (): void => {
        // A process that has not spawned yet cannot be killed.
        if (!child.kill()) child.once('spawn', () => child.kill());
      };
      task?.signal.addEventListener('abort', end, { once: true });
      child.once('exit', () => {
        task?.signal.removeEventListener('abort', end);
        reject(
          failureError(
            'file',
            'Pekerjaan terhenti, mungkin karena memori komputer tidak cukup. Coba dengan lebih sedikit data.',
          ),
        );
      });
      child.on('message', (message: JobMessage) => {
        if ('progress' in message) {
          task?.report(message.progress);
          return;
        }
        if ('output' in message) resolve(message.output);
        else reject('failure' in message ? new FailureError(message.failure) : new Error(message.bug));
        end();
      });
      child.postMessage(name);
      Promise.resolve(input)
        .then((given) => child.postMessage(given))
        .catch((error: unknown) => {
          reject(error instanceof Error ? error : new Error(String(error)));
          end();
        });
    });
}
