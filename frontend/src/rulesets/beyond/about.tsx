import { lazy } from 'react'

import type { About } from '~/app/rulesets'
import { rich, t } from '~/i18n'

import poster from './poster.svg'

export default {
  ruleset: 'BEYOND',
  title: () => t('Beyond Destination'),
  blurb: () => t('Be a hero made of six tropes. Say which one fits, throw a d20, and dare to throw again.'),
  credit: () =>
    rich('<i>Beyond Destination</i> is a game of self-written tropes and one d20, and remains its author’s work.'),
  poster,
  pages: [
    { path: 'how-to-play', title: () => t('How to play'), Page: lazy(() => import('./howToPlay/HowToPlayPage')) },
  ],
} satisfies About
