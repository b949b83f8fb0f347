import { t } from '~/i18n'

import type { Roll } from '../entities'

export const percent = (chance: number) => t('{chance, number, ::percent .##}', { chance })

export function hintInWords(hint: Roll['dice'][number]['hint'] | undefined) {
  return (
    hint &&
    { GOING_BADLY: t('It is going badly'), HARD_TO_TELL: t('It is hard to tell'), GOING_WELL: t('It is going well') }[
      hint
    ]
  )
}

/** Where a roll stands, in a few words. */
export function standingOf(roll: Roll) {
  if (roll.rollVerdict) {
    return {
      CRITICAL_FAILURE: t('Critical failure'),
      FAILURE: t('A miss'),
      SUCCESS: t('Success'),
      CRITICAL_SUCCESS: t('Critical success'),
    }[roll.rollVerdict]
  }
  const words: Partial<Record<Roll['rollState'], string>> = {
    CALLED: t('Called on to roll'),
    PRESENTED: t('Waiting for the GM'),
    AGREED: t('Ready to throw'),
    DECIDING: t('Deciding whether to reroll'),
    NO_ROLL_NEEDED: t('No roll needed'),
    REFUSED: t('Refused'),
  }
  return words[roll.rollState] ?? t('Cancelled')
}

export function bruiseInWords({ attackBruise, attackTarget }: Roll) {
  if (!attackBruise || !attackTarget) return undefined
  const { name } = attackTarget
  return {
    DEALT: t('{name} takes a bruise.', { name }),
    SPARED: t('It leaves no bruise on {name}.', { name }),
    AWAITING_GM: t('A bruise for {name}, if the GM says yes.', { name }),
  }[attackBruise]
}
