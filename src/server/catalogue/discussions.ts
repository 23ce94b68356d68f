import { sql, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { MAX_QUESTION } from '@/shared/domain/catalogue';
import type { Database, Row, Tables } from '../db/tables';
import { done, timestamp } from '../http/answers';
import { found } from '../http/errors';
import { paginate } from '../http/pagination';
import { buyerRoute, publicRoute, type BuyerCall, type Call, type Route } from '../http/route';
import { pathId, text, validate } from '../http/validation';
import { productOf } from './products';

const QUESTIONS_PER_PAGE = 10;

type Post = Row<'discussions'> & { author: string };

function selectPosts(db: Database): SelectQueryBuilder<Tables, 'discussions', Post> {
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

/** The newest question first, each with its replies in the order written. */
async function listQuestions(call: Call): Promise<object> {
  const product = await productOf(call, pathId(call.params.id));
  const posts = selectPosts(call.db).where('product_id', '=', product.id);
  const questions = posts.where('question_id', 'is', null).orderBy('id', 'desc');
  return paginate(questions, { url: call.url, perPage: QUESTIONS_PER_PAGE }, async (rows) => {
    const replies = await posts
      .where(
        'question_id',
        'in',
        rows.map(({ id }) => id),
      )
      .orderBy('id')
      .execute();
    return rows.map((question) => ({
      ...postWire(question),
      merchant_discuss_replies: replies.filter((reply) => reply.question_id === question.id).map(postWire),
    }));
  });
}

async function post(
  { db, input, school, now }: BuyerCall,
  productId: number,
  questionId: number | null,
): Promise<void> {
  const { message } = validate(z.object({ message: text(MAX_QUESTION) }), input);
  await db
    .insertInto('discussions')
    .values({
      product_id: productId,
      question_id: questionId,
      school_id: school.id,
      message,
      created_at: now.toISOString(),
    })
    .execute();
}

export const discussionRoutes: Route[] = [
  publicRoute('GET /public/products/discussions/:id', listQuestions),
  buyerRoute('POST /buyer/products/:id/discussion', async (call) => {
    await post(call, (await productOf(call, pathId(call.params.id))).id, null);
    return done('Pertanyaan dikirim');
  }),
  // Despite the path, this id is the question's.
  buyerRoute('POST /buyer/products/:id/discussion-reply', async (call) => {
    const questions = selectPosts(call.db).where('question_id', 'is', null);
    const question = found(
      await questions.where('id', '=', pathId(call.params.id)).executeTakeFirst(),
      'Diskusi',
    );
    await post(call, question.product_id, question.id);
    return done('Balasan dikirim');
  }),
];
