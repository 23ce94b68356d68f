// Runs every check over a year. They catch clerical slips, and say nothing of collusion.
import {
  checkedIn,
  holderOf,
  isVoucher,
  type Audited,
  type Check,
  type Checked,
  type Doubt,
  type Spending,
} from './checked';
import { holderKey, type CheckName, type Explanation, type Finding } from './findings';
import {
  missingPaper,
  noProof,
  overPlan,
  samePhoto,
  unplanned,
  unregistered,
  wrongAccount,
} from './paper-checks';
import {
  amounts,
  dearerShop,
  noVoucher,
  paidEarly,
  sharedVoucher,
  split,
  transfer,
  wrongYear,
} from './payment-checks';
import { paidOn } from './periods';

/** Those about money come first, and the lacking papers, which are many, last. */
const CHECKS: Record<CheckName, Check> = {
  transfer,
  amounts,
  sharedVoucher,
  noVoucher,
  paidEarly,
  wrongYear,
  split,
  dearerShop,
  unplanned,
  overPlan,
  wrongAccount,
  samePhoto,
  unregistered,
  noProof,
  missingPaper,
};

/** A payment in another year is listed in the nearest month of this one. */
function placeOf(
  spending: Spending | undefined,
  { year, vouchersOf }: Checked,
): Pick<Finding, 'month' | 'funding'> {
  const [voucher, file] =
    spending && isVoucher(spending) ? [spending] : [spending && vouchersOf(spending)[0], spending];
  if (voucher) return { month: voucher.ref.month, funding: voucher.ref.source };
  const [, month = `${year}-12`] = [
    `${year}-01`,
    (file && paidOn(file))?.slice(0, 7) ?? `${year}-12`,
    `${year}-12`,
  ].sort();
  return { month, funding: file?.order.funding ?? null };
}

export function findingsOf(records: Audited, explanations: readonly Explanation[]): Finding[] {
  const checked = checkedIn(records);
  const explained = new Map(explanations.map((each) => [each.key, each]));
  const keys = new Set<string>();
  function findingOf(check: CheckName, { of, question, mend }: Doubt): Finding {
    const linked = of.flatMap((each): Spending[] =>
      isVoucher(each) ? each.purchases : checked.vouchersOf(each),
    );
    let key = [check, ...of.map((each) => holderKey(holderOf(each))).sort()].join('|');
    // One check may have two questions about a purchase.
    while (keys.has(key)) key += '+';
    keys.add(key);
    const about = [...new Set([...of, ...linked])].map(holderOf);
    return {
      key,
      check,
      ...placeOf(of.at(-1), checked),
      about,
      question,
      mend,
      explanation: explained.get(key),
    };
  }
  return (Object.keys(CHECKS) as CheckName[]).flatMap((check) =>
    CHECKS[check](checked).map((doubt) => findingOf(check, doubt)),
  );
}
