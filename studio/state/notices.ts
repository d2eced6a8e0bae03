import { signal } from '@preact/signals';
import type { Message } from 'mazewright';
import { asSentence } from '../model/text.js';
import { say, sayError } from '../model/wording.js';

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; run(): void };
  /** An address to show for copying. */
  readonly link?: string;
}

export const notice = signal<Notice | undefined>(undefined);

export function clearNotice(): void {
  notice.value = undefined;
}

/** Without any, it clears the notice. */
export function showWarnings(warnings: readonly Message[]): void {
  notice.value = warnings.length > 0 ? { text: warnings.map(say).join(' ') } : undefined;
}

/** `failure` says what could not be done, and `reason` why. */
export function showError(failure: string, reason: string, action?: Notice['action']): void {
  notice.value = { text: asSentence(`${failure}: ${reason}`), isError: true, action };
}

/** A handler for `catch` that shows the error. */
export function reportAs(failure: string): (error: unknown) => undefined {
  return (error) => {
    showError(failure, sayError(error));
  };
}
