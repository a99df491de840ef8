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
