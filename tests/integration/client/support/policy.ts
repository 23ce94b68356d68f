import path from 'node:path';
import { parsePolicy } from '@/main/settings/policy/policy';

export const HOME = path.resolve('/rumah/guru');
const PLACES = { documents: path.join(HOME, 'Dokumen'), home: HOME, user: 'guru' };

export const policyOf = (values: unknown) => parsePolicy({ source: 'policy.json', values }, PLACES);
