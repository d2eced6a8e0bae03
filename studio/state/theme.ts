import { computed, effect, signal } from '@preact/signals';

const STORAGE_KEY = 'mazewright.theme';
const systemQuery = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(systemQuery.matches);
const chosenTheme = signal<string | null>(null);

export const isDark = computed(() => (chosenTheme.value ? chosenTheme.value === 'dark' : systemIsDark.value));

export function switchTheme(): void {
  chosenTheme.value = isDark.value ? 'light' : 'dark';
  try {
    localStorage.setItem(STORAGE_KEY, chosenTheme.value);
  } catch {
    // Without storage the choice lasts until the page is closed.
  }
}

export function followTheme(): void {
  try {
    chosenTheme.value = localStorage.getItem(STORAGE_KEY);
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
