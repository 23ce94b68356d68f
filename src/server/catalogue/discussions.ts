import { sql, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { MAX_QUESTION } from '@/shared/domain/buying/catalogue';
import { insertRow } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import { idsOf, type Database, type Row, type Tables } from '../db/tables';
import { done, timestamp } from '../http/answers';
import { found } from '../http/errors';
import { paginate } from '../http/pagination';
import { buyerRoute, publicRoute, type Call, type Route, type UserCall } from '../http/route';
import { text, validate } from '../http/validation';
import { PRODUCT_MENTION, productOf } from './products';

const QUESTIONS_PER_PAGE = 10;

type Post = Row<'discussions'> & { author: string };
export type PostQuery = SelectQueryBuilder<Tables, 'discussions', Post>;

function selectPosts(db: Database): PostQuery {
  const school = sql`(SELECT name FROM schools WHERE id = school_id)`;
  const shop = sql`(SELECT name FROM merchants WHERE id = merchant_id)`;
  return db
    .selectFrom('discussions')
    .selectAll()
    .select(sql<string>`coalesce(${school}, ${shop})`.as('author'));
}

function postWire({ id, message, created_at, school_id, author }: Post): object {
  return {
    id,
    message,
    school: school_id === null ? null : { name: author },
    merchant: school_id === null ? { name: author } : null,
    created_at: timestamp(created_at),
  };
}

export function questionsIn(db: Database): PostQuery {
  return selectPosts(db).where('question_id', 'is', null);
}

/** The newest question first, each with its replies in the order written. */
export function listQuestions({ db, url }: Call, questions: PostQuery): Promise<object> {
  const query = questions.select(PRODUCT_MENTION.as('product')).orderBy('id', 'desc');
  return paginate(query, { url, perPage: QUESTIONS_PER_PAGE }, async (rows) => {
    const replies = await selectPosts(db).where('question_id', 'in', idsOf(rows)).orderBy('id').execute();
    return rows.map((question) => ({
      ...postWire(question),
      product: fromJson(question.product),
      merchant_discuss_replies: replies.filter((reply) => reply.question_id === question.id).map(postWire),
    }));
  });
}

export async function addPost(
  { db, input, user, now }: UserCall,
  productId: number,
  questionId: number | null,
): Promise<void> {
  const { message } = validate(z.object({ message: text(MAX_QUESTION) }), input);
  await insertRow(db, 'discussions', {
    product_id: productId,
    question_id: questionId,
    school_id: user.school_id,
    merchant_id: user.merchant_id,
    message,
    created_at: now.toISOString(),
  });
}

export const discussionRoutes: Route[] = [
  publicRoute('GET /public/products/discussions/:id', async (call) => {
    const product = await productOf(call, call.pathId);
    return listQuestions(call, questionsIn(call.db).where('product_id', '=', product.id));
  }),
  buyerRoute('POST /buyer/products/:id/discussion', async (call) => {
    await addPost(call, (await productOf(call, call.pathId)).id, null);
    return done('Pertanyaan dikirim');
  }),
  // Despite the path, this id is the question's.
  buyerRoute('POST /buyer/products/:id/discussion-reply', async (call) => {
    const question = found(
      await questionsIn(call.db).where('id', '=', call.pathId).executeTakeFirst(),
      'Diskusi',
    );
    await addPost(call, question.product_id, question.id);
    return done('Balasan dikirim');
  }),
];
