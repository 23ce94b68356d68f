import type { auditChannels } from '@/shared/bridge/audit';
import type { Handlers } from '@/shared/bridge/pieces';
import type { Accounts, Caller } from '../accounts/accounts';
import type { Tasks } from '../tasks/tasks';
import type { Audit } from './audit';

export function auditHandlers({
  accounts,
  audit,
  tasks,
}: {
  accounts: Accounts;
  audit: Audit;
  tasks: Tasks;
}): Handlers<typeof auditChannels> {
  const callerOf = ({ accountId }: { accountId: string }): Caller => accounts.get(accountId);
  return {
    'audit.findings': (input) => audit.findings(callerOf(input), input),
    'audit.explain': ({ keys, question, text, ...input }) =>
      audit.explain(callerOf(input), input, keys, { question, text }),
    'audit.closings': (input) => audit.closings(callerOf(input), input),
    'audit.close': (input) => tasks.run(input.taskId, (task) => audit.close(callerOf(input), input, task)),
    'audit.reopen': (input) => audit.reopen(callerOf(input), input, input.reason),
  };
}
