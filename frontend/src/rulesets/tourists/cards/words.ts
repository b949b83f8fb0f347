import type { CardFaceFragment } from '~/api/generated/rulesets/tourists/cards/cards'
import { t } from '~/i18n'

export type Suit = NonNullable<CardFaceFragment['suit']>
export type Figure = NonNullable<CardFaceFragment['figure']>

export const SUITS: Suit[] = ['ROCK', 'PAPER', 'BLADES', 'SERPENT', 'UNKNOWN']

export function suitName(suit: Suit) {
  const names = {
    ROCK: t('Rock'),
    PAPER: t('Paper'),
    BLADES: t('Blades'),
    SERPENT: t('Serpent'),
    UNKNOWN: t('Unknown'),
  }
  return names[suit] ?? suit
}

export function suitMeaning(suit: Suit) {
  return {
    ROCK: t('Stability, authority, strength'),
    PAPER: t('Knowledge, deduction, riches'),
    BLADES: t('Violence, change'),
    SERPENT: t('Speed, stealth, deception, survival'),
    UNKNOWN: t('Imagination, intuition, perception'),
  }[suit]
}

export function figureName(figure: Figure) {
  const names = {
    RULER: t('Ruler'),
    DRAGON: t('Dragon'),
    TREASURE: t('Treasure'),
    SOLDIER: t('Soldier'),
    BUILDER: t('Builder'),
    SEEKER: t('Seeker'),
    LOVER: t('Lover'),
    SERVANT: t('Servant'),
    HOME: t('Home'),
    MOVER: t('Mover'),
    CHILD: t('Child'),
  }
  return names[figure] ?? figure
}

export function figureMeaning(figure: Figure) {
  return {
    RULER: t('Deciding'),
    DRAGON: t('A guardian, the last obstacle'),
    TREASURE: t('What is sought'),
    SOLDIER: t('Free will given up'),
    BUILDER: t('Creating'),
    SEEKER: t('A quest'),
    LOVER: t('Desire'),
    SERVANT: t('Forced obedience'),
    HOME: t('Origins'),
    MOVER: t('New places'),
    CHILD: t('Innocence'),
  }[figure]
}

const NUMERALS = Object.entries({ XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 })

export function roman(number: number) {
  let letters = ''
  for (const [numeral, value] of NUMERALS) {
    letters += numeral.repeat(Math.floor(number / value))
    number %= value
  }
  return letters
}

type Identity = Pick<CardFaceFragment, 'suit' | 'figure' | 'triumph'>

/** As in "Ruler of Rock" or "Triumph VII". */
export function cardName({ suit, figure, triumph }: Identity) {
  if (suit && figure) return t('{figure} of {suit}', { figure: figureName(figure), suit: suitName(suit) })
  return triumph ? t('Triumph {numeral}', { numeral: roman(triumph) }) : t('Excuse')
}

/** One word, for where the picture already shows the suit. */
export function shortName({ figure, triumph }: Identity) {
  return figure ? figureName(figure) : triumph ? roman(triumph) : t('Excuse')
}

/** All that a screen reader needs to know of a card. */
export function cardLabel(face: CardFaceFragment, reversed = false) {
  const parts = { name: cardName(face), title: face.title }
  return reversed ? t('{name}, reversed: {title}', parts) : t('{name}: {title}', parts)
}

export const readingOf = (face: CardFaceFragment, reversed = false) =>
  reversed ? face.reversedReading : face.uprightReading

/** What an Effect or a Cost of 1 to 5 comes to in the story. */
export function degreeName(degree: number) {
  return [t('Nothing'), t('Nominal'), t('About half'), t('Nearly all'), t('Beyond the terms'), t('Extreme')][degree]
}

/** A chance that is neither impossible nor certain is never rounded to either. */
export function percent(chance: number) {
  const whole = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100
  return t('{whole}%', { whole })
}
