import { freeze } from "immer";

/** Keeps up to `most` answers of something pure that is asked over and over. Nothing may change an answer. */
export function memoize<Answer>(most = 500): (key: string, work: () => Answer) => Answer {
  const answers = new Map<string, Answer>();
  return (key, work) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size >= most) answers.clear();
      answers.set(key, (answer = work()));
    }
    return answer;
  };
}

/**
 * Keeps one answer for each owner, such as a document, for as long as the plain data that it was made from is the
 * same. That data is compared at every call, so the answer cannot be stale. It is frozen, since it is shared.
 * A promise that is rejected is not kept.
 */
export function memoizeByContent<Answer>(): (owner: object, content: unknown, work: () => Answer) => Answer {
  const kept = new WeakMap<object, { content: string; answer: Answer }>();
  return (owner, given, work) => {
    const [known, content] = [kept.get(owner), JSON.stringify(given)];
    if (known?.content === content) return known.answer;
    const answer = freeze(work(), true);
    kept.set(owner, { content, answer });
    if (answer instanceof Promise) answer.catch(() => kept.delete(owner));
    return answer;
  };
}
