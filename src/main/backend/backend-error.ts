import { FailureError, type Failure } from '@/shared/results';

/** A failed call, and whether the backend may have acted on it all the same. */
export class BackendError extends FailureError {
  constructor(
    failure: Failure,
    readonly effect: 'none' | 'possible',
  ) {
    super(failure);
  }
}

/** The catalogue's wording for a failure that the backend did not explain. Status 0 means no answer. */
export function genericMessage(status: number, text: string): string {
  return `Error : ${status} Message: ${text}`;
}

export function unreachable(text: string, effect: BackendError['effect']): BackendError {
  return new BackendError({ kind: 'unreachable', status: 0, message: genericMessage(0, text) }, effect);
}

/** A proxy or a certificate stands in the way. Nothing was sent. */
export class Obstacle extends BackendError {
  constructor(readonly text: string) {
    super(unreachable(text, 'none').failure, 'none');
  }
}

export function unreadableAnswer(): BackendError {
  return new BackendError(
    { kind: 'unreadable', message: 'Jawaban server tidak dapat dibaca oleh aplikasi ini.' },
    'possible',
  );
}
