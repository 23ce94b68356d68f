import type { bookChannels } from '@/shared/bridge/books';
import type { Handlers } from '@/shared/bridge/pieces';
import type { Tasks } from '../tasks/tasks';
import type { Books } from './books';

export function bookHandlers({
  books,
  tasks,
}: {
  books: Books;
  tasks: Tasks;
}): Handlers<typeof bookChannels> {
  return {
    'books.schools': () => books.schools(),
    'books.year': (asked) => books.year(asked),
    'books.import': ({ taskId, files }) => tasks.run(taskId, (task) => books.import(files, task)),
  };
}
