// Undoes unfinished work, such as a half-written file, if the process ends before that work does.

/** Those that end a process without its `exit` event, and that it may catch. */
const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

const pending = new Set<() => void>();

function cleanUpAll(): void {
  for (const cleanUp of pending) cleanUp();
}

/** Lets a signal do what it would have done without this listener. */
function onSignal(signal: NodeJS.Signals): void {
  process.off(signal, onSignal);
  // A program that listens too decides for itself whether to end.
  if (process.listenerCount(signal) > 0) return;
  cleanUpAll();
  process.kill(process.pid, signal);
}

function startListening(): void {
  process.on('exit', cleanUpAll);
  // It must run first, to see a listener that was added with `once`.
  for (const signal of ENDING_SIGNALS) process.prependListener(signal, onSignal);
}

function stopListening(): void {
  process.off('exit', cleanUpAll);
  for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
}

/** Runs `cleanUp` if the process exits or is ended by a signal. The function that is returned calls that off. */
export function cleanUpAtEnd(cleanUp: () => void): () => void {
  if (pending.size === 0) startListening();
  pending.add(cleanUp);
  return () => {
    pending.delete(cleanUp);
    if (pending.size === 0) stopListening();
  };
}
