import { t } from '~/i18n'
import type { Shortcut } from '~/table/game'

export const shortcuts: Shortcut[] = [
  {
    key: 'a',
    title: () => t('Attempt, or answer'),
    moves: ['answerRollCall', 'agreeToRoll', 'presentRoll', 'quickRoll', 'rollAsGm'],
  },
  { key: 't', title: () => t('Throw'), moves: ['throwDie'] },
  { key: 'k', title: () => t('Keep the die'), moves: ['keepDie'] },
  { key: 'r', title: () => t('Reroll'), moves: ['rerollDie'] },
  { key: 'l', title: () => t('Call for a roll (GM)'), moves: ['callForRoll'] },
  { key: 'b', title: () => t('Confirm a bruise (GM)'), moves: ['confirmBruise'] },
]
