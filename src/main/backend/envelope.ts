import { isRecord } from '@/shared/api/answers';

export interface Opened {
  succeeded: boolean;
  data: unknown;
  message: string | null;
}

const ENVELOPE_KEYS = new Set(['code', 'status', 'message', 'data', 'result', 'errors']);
const PAGING_KEYS = new Set(['meta', 'links', 'currentPage', 'lastPage', 'perPage', 'total', 'nextPageUrl']);

/** Whether an object is an envelope, and what it reports. An entity has its own `status` or `code`. */
function verdictOf(answer: Record<string, unknown>): boolean | null {
  if ('id' in answer) return null;
  const keys = Object.keys(answer);
  const onlyEnvelopeKeys = keys.every((key) => ENVELOPE_KEYS.has(key) || PAGING_KEYS.has(key));
  const carriesContent = ['message', 'data', 'result'].some((key) => key in answer);
  // A message beside the content marks an envelope, whatever else a backend adds to it.
  const isComplete = 'message' in answer && ('data' in answer || 'result' in answer);
  const reports = (looksLikeVerdict: boolean): boolean =>
    isComplete ||
    (onlyEnvelopeKeys ? carriesContent || looksLikeVerdict : carriesContent && looksLikeVerdict);
  const { code, status } = answer;

  const verdicts: boolean[] = [];
  if (typeof code === 'number' || typeof code === 'string') {
    if (reports(/^\d{3}$/.test(String(code)))) verdicts.push(Number(code) === 200);
  }
  if (status != null && typeof status !== 'object') {
    const verdictWord = typeof status === 'string' && /^(success|error|fail|failed|failure)$/i.test(status);
    if (reports(verdictWord)) {
      verdicts.push(
        status === true || status === 200 || (typeof status === 'string' && /^success$/i.test(status)),
      );
    }
  }
  return verdicts.length === 0 ? null : verdicts.every(Boolean);
}

/** Success comes bare, as `{code: 200, message, data}`, or as `{status: "success", message, result}`. */
export function openEnvelope(answer: unknown): Opened {
  const succeeded = isRecord(answer) ? verdictOf(answer) : null;
  if (!isRecord(answer) || succeeded === null) return { succeeded: true, data: answer, message: null };

  const content = answer.data ?? answer.result ?? null;
  const beside = Object.fromEntries(Object.entries(answer).filter(([key]) => !ENVELOPE_KEYS.has(key)));
  // Paging totals, or a token, may sit beside the content instead of inside it.
  const data =
    Object.keys(beside).length === 0 || isRecord(content)
      ? content
      : { ...beside, ...(content !== null && { data: content }) };
  return { succeeded, data, message: typeof answer.message === 'string' ? answer.message : null };
}
