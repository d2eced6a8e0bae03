import { signal } from '@preact/signals';
import { sentence } from '../model/words.js';

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; run(): void };
  /** An address to show for copying. */
  readonly link?: string;
}

export const notice = signal<Notice | undefined>(undefined);

/** A handler that shows an error after the words for what failed. */
export function complain(failure: string): (error: unknown) => undefined {
  return (error) => {
    notice.value = { text: sentence(`${failure}: ${(error as Error).message}`), isError: true };
  };
}
