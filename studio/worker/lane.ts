import { signal } from '@preact/signals';
import { inStudioWords } from '../model/words.js';
import type { Jobs, Reply } from './worker.js';

interface Order {
  readonly name: keyof Jobs;
  readonly input: unknown;
  readonly label: string;
  resolve(result: never | undefined): void;
  reject(error: Error): void;
}

/** Work shorter than this is not announced, and is allowed to finish when newer work arrives. */
const PATIENCE_MILLISECONDS = 250;

/** A worker that does one job at a time, for which only the newest order matters. */
export class Lane {
  /** Set while a job is taking long. The share is unknown for jobs that do not report it. */
  readonly progress = signal<{ label: string; share?: number } | undefined>(undefined);
  private worker: Worker | undefined;
  private running: Order | undefined;
  private waiting: Order | undefined;
  private timer = 0;

  /** Gives undefined if the job is cancelled, or overtaken before it is done. */
  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    label: string = '',
  ): Promise<Awaited<ReturnType<Jobs[Name]>> | undefined> {
    return new Promise((resolve, reject) => {
      if (this.progress.peek()) this.cancel();
      this.waiting?.resolve(undefined);
      this.waiting = { name, input, label, resolve, reject };
      if (!this.running) this.startNext();
    });
  }

  cancel(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.running?.resolve(undefined);
    this.waiting?.resolve(undefined);
    this.waiting = undefined;
    this.startNext();
  }

  private startNext(): void {
    const order = this.waiting;
    this.running = order;
    this.waiting = undefined;
    this.progress.value = undefined;
    clearTimeout(this.timer);
    if (!order) return;
    this.worker ??= this.spawn();
    this.worker.postMessage({ name: order.name, input: order.input });
    this.timer = setTimeout(() => {
      this.progress.value = { label: order.label };
    }, PATIENCE_MILLISECONDS);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) {
        this.progress.value &&= { ...this.progress.value, share: data.progress };
        return;
      }
      if ('result' in data) this.running?.resolve(data.result as never);
      else this.running?.reject(new Error(inStudioWords(data.failure)));
      this.startNext();
    };
    worker.onerror = () => {
      this.running?.reject(new Error('the background worker could not start; is the studio still being served?'));
      this.cancel();
    };
    return worker;
  }
}
