import { computed, effect, signal } from '@preact/signals';

const KEY = 'mazewright.theme';
const systemQuery = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(systemQuery.matches);
const chosen = signal<string | null>(null);

export const isDark = computed(() => (chosen.value ? chosen.value === 'dark' : systemIsDark.value));

export function switchTheme(): void {
  chosen.value = isDark.value ? 'light' : 'dark';
  try {
    localStorage.setItem(KEY, chosen.value);
  } catch {
    // Without storage the choice lasts until the page is closed.
  }
}

export function followTheme(): void {
  try {
    chosen.value = localStorage.getItem(KEY);
  } catch {
    // Without storage the system's theme applies.
  }
  systemQuery.addEventListener('change', ({ matches }) => {
    systemIsDark.value = matches;
  });
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  });
}
