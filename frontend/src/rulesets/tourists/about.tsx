import { lazy } from 'react'

import type { About } from '~/app/rulesets'
import { t } from '~/i18n'

import { credit } from './credit'
import poster from './poster.svg'

export default {
  ruleset: 'TOURISTS',
  title: () => t('N-Dimensional Tourists'),
  blurb: () => t('Travel between impossible worlds, with a deck of 67 cards and a few more up your Sleeve.'),
  credit,
  poster,
  pages: [
    { path: 'how-to-play', title: () => t('How to play'), Page: lazy(() => import('./howToPlay/HowToPlayPage')) },
    { path: 'deck', title: () => t('The deck'), Page: lazy(() => import('./deck/DeckPage')) },
    { path: 'reckoner', title: () => t('Reckon a Challenge'), Page: lazy(() => import('./reckoner/ReckonerPage')) },
  ],
} satisfies About
