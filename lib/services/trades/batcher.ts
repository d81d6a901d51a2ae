interface Waiting<Request, Answer> {
  request: Request;
  resolve: (answer: Answer) => void;
  reject: (error: unknown) => void;
}

/**
 * Gathers the requests that arrive while a batch is running into the next one, so that they share one
 * transaction and one flush to disk. `run` answers each request in order, with an Error to refuse just that one.
 */
export function batcher<Request, Answer>(
  maxBatch: number,
  run: (requests: Request[]) => Promise<(Answer | Error)[]>,
): (request: Request) => Promise<Answer> {
  const queue: Waiting<Request, Answer>[] = [];
  let draining = false;

  async function drain(): Promise<void> {
    const batch = queue.splice(0, maxBatch);
    try {
      const answers = await run(batch.map(({ request }) => request));
      answers.forEach((answer, index) =>
        answer instanceof Error ? batch[index]?.reject(answer) : batch[index]?.resolve(answer),
      );
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    draining = false;
    schedule();
  }

  function schedule(): void {
    if (draining || queue.length === 0) return;
    draining = true;
    setImmediate(() => void drain());
  }

  return (request) =>
    new Promise((resolve, reject) => {
      queue.push({ request, resolve, reject });
      schedule();
    });
}
