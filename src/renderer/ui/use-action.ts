import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { showError } from './toast';

/** Work that a button starts and that is no declared write. Its failure is shown as a toast. */
export function useAction<Value, Input = void>(
  work: (input: Input) => Promise<Value>,
): UseMutationResult<Value, Error, Input> {
  return useMutation<Value, Error, Input>({ mutationFn: work, onError: showError });
}
