import { computed, effect, signal } from '@preact/signals';
import type { Theme } from '../core/images/palette.ts';
import { preference } from './preferences.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = signal<Theme>(prefersDark.matches ? 'dark' : 'light');
prefersDark.addEventListener('change', ({ matches }) => (systemTheme.value = matches ? 'dark' : 'light'));

export const chosenTheme = preference('theme', ['system', 'light', 'dark']);
export const theme = computed(() => (chosenTheme.value === 'system' ? systemTheme.value : chosenTheme.value));

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
