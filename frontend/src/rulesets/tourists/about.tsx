import { lazy } from 'react'

import type { About } from '~/app/rulesets'
import { rich, t } from '~/i18n'

import poster from './poster.svg'

export default {
  ruleset: 'TOURISTS',
  title: () => t('N-Dimensional Tourists'),
  blurb: () => t('Travel between impossible worlds, with a deck of 67 cards and a few more up your Sleeve.'),
  credit: () =>
    rich('<i>N-Dimensional Tourists</i> is a game by David Teller, published under <licence>CC BY-SA 4.0</licence>.', {
      licence: (name) => (
        <a href="https://creativecommons.org/licenses/by-sa/4.0/" rel="noreferrer">
          {name}
        </a>
      ),
    }),
  poster,
  pages: [
    { path: 'deck', title: () => t('The deck'), Page: lazy(() => import('./deck/DeckPage')) },
    { path: 'reckoner', title: () => t('Reckon a Challenge'), Page: lazy(() => import('./reckoner/ReckonerPage')) },
  ],
} satisfies About
