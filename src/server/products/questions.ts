// The shop's side of the questions about its products.
import { sql } from 'kysely';
import { addPost, listQuestions, questionsIn, type PostQuery } from '../catalogue/discussions';
import { done } from '../http/answers';
import { found } from '../http/errors';
import { sellerRoute, type Route, type SellerCall } from '../http/route';
import { ownProduct } from './routes';

/** A question is answered while the shop has the last word. */
const IS_ANSWERED = sql`(SELECT merchant_id FROM discussions AS reply
  WHERE reply.question_id = discussions.id ORDER BY reply.id DESC LIMIT 1) IS NOT NULL`;

function inboxOf({ db, merchant }: SellerCall): PostQuery {
  return questionsIn(db)
    .where('product_id', 'in', db.selectFrom('products').select('id').where('merchant_id', '=', merchant.id))
    .orderBy(IS_ANSWERED);
}

export const questionRoutes: Route[] = [
  sellerRoute('GET /seller/discussions', (call) => listQuestions(call, inboxOf(call))),
  sellerRoute('GET /seller/products/:id/discussion', async (call) =>
    listQuestions(call, inboxOf(call).where('product_id', '=', (await ownProduct(call)).id)),
  ),
  // Despite the path, this id is the question's.
  sellerRoute('POST /seller/products/:id/discussion-reply', async (call) => {
    const question = found(await inboxOf(call).where('id', '=', call.pathId).executeTakeFirst(), 'Diskusi');
    await addPost(call, question.product_id, question.id);
    return done('Balasan dikirim');
  }),
];
