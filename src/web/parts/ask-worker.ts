/** One question for a worker that answers each message with one of its own. Ask the next only when it has. */
export function askWorker<Answer>(worker: Worker, question: unknown): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? "Work could not be started in the background."));
    worker.postMessage(question);
  });
}
