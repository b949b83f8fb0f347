import type { Theme } from '~/ui/theme'

const PARTS = ['party', 'stage', 'log'] as const

/** How an embedded view is drawn. It is all in the address, so one link can be used in several ways. */
export interface Look {
  parts: readonly (typeof PARTS)[number][]
  theme: Theme
  isTransparent: boolean
}

export function lookIn(search: string): Look {
  const query = new URLSearchParams(search)
  const parts = PARTS.filter((part) => query.get('show')?.split(',').includes(part))
  const theme = query.get('theme')
  return {
    parts: parts.length ? parts : PARTS,
    theme: theme === 'light' || theme === 'dark' ? theme : 'system',
    isTransparent: query.has('transparent'),
  }
}

export function embedHref(secret: string, { parts, theme, isTransparent }: Look) {
  const query = [
    parts.length % PARTS.length > 0 && `show=${parts.join(',')}`,
    theme !== 'system' && `theme=${theme}`,
    isTransparent && 'transparent',
  ].filter(Boolean)
  return `embed${query.length ? `?${query.join('&')}` : ''}#${secret}`
}
