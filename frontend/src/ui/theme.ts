import { create } from 'zustand'

import { recall, remember } from './storage'

export type Theme = 'system' | 'light' | 'dark'

export const useTheme = create<Theme>(() => recall<Theme>('theme') ?? 'system')

export function setTheme(theme: Theme) {
  remember('theme', theme)
  useTheme.setState(theme, true)
}

/** Keeps the page's colours in step with the choice and with the system's setting. */
export function followTheme() {
  const dark = matchMedia('(prefers-color-scheme: dark)')
  const apply = () => {
    const theme = useTheme.getState()
    document.documentElement.dataset.theme = theme === 'system' ? (dark.matches ? 'dark' : 'light') : theme
  }
  dark.addEventListener('change', apply)
  useTheme.subscribe(apply)
  apply()
}
