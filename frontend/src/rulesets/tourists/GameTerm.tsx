import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { Term } from '~/ui/Term'

const GLOSSARY = {
  advantage: () => [
    t('Advantage'),
    t(
      'An Aspect won in a Challenge. It holds the cards that gave the Effect, and any player may cover cards with them, several at once.',
    ),
  ],
  aspect: () => [
    t('Aspects'),
    t(
      'Short phrases that are true: nobody narrates against them. They widen or narrow what can be tried and lost, and carry Compels and Tricks. They never change a Rank or a draw.',
    ),
  ],
  attribute: () => [
    t('Attribute'),
    t('One for each suit. In a Challenge it absorbs that many reversed cards before there is any Cost.'),
  ],
  challenge: () => [
    t('Challenge'),
    t(
      'The GM deals as many cards as the Rank. The player draws, one card at a time, to beat every one of them. Reversed cards run up the Cost.',
    ),
  ],
  compel: () => [
    t('Compel'),
    t(
      'Spend a card and an Aspect to make something true. A player may always reject one that falls on their character. One that makes life harder pays them its card.',
    ),
  ],
  excuse: () => [
    t('Excuse'),
    t(
      'It beats nothing and needs no beating. Dealt or drawn, it is set aside and that side gets no more cards. As a cover, it empties the place.',
    ),
  ],
  gmSleeve: () => [
    t('GM’s Sleeve'),
    t(
      'Secret cards for the GM’s Tricks in this Challenge. Each one that the GM plays goes to the player’s Sleeve afterwards.',
    ),
  ],
  hostile: () => [
    t('Hostile'),
    t('The Cost of seeking an Advantage. The GM may cover cards with those that lie on it.'),
  ],
  means: () => [t('Means'), t('How the character goes about it. It suggests the Attribute.')],
  objective: () => [t('Objective'), t('What the character wants out of this.')],
  personalCard: () => [
    t('Personal card'),
    t('Whenever anyone draws it face up, the table is told that the moment concerns this character.'),
  ],
  rank: () => [t('Rank'), t('How hard it is, from 0 to 9: the number of cards that the GM deals.')],
  reach: () => [t('Reach'), t('The best that can come of it. The Effect says how much of this is won.')],
  risk: () => [t('Risk'), t('What it may cost. The Cost says how much of this is paid, win or lose.')],
  sleeve: () => [
    t('Sleeve'),
    t(
      'Your secret hand, dealt when a session starts. Spend it on Compels and Tricks. Refill it by conceding, and by accepting Compels that make life harder.',
    ),
  ],
  specialty: () => [
    t('Specialty'),
    t('An Aspect that, if the GM agrees in a Challenge, adds 2 to the Attribute or lets another stand in for it.'),
  ],
  tray: () => [
    t('Tray'),
    t(
      'The GM draws three cards in private and picks one for a Compel. The table sees how often they draw afresh. These cards cannot Trick.',
    ),
  ],
  trick: () => [
    t('Trick'),
    t(
      'Cover a card in a Challenge with one of yours, helped by an Aspect. The cover counts in its place. You can use each Aspect once in a Challenge.',
    ),
  ],
  weakness: () => [
    t('Weakness'),
    t('An Aspect that gets its owner into trouble. It invites Compels, and those earn cards.'),
  ],
} satisfies Record<string, () => [name: string, meaning: string]>

/** A word of this game, which explains itself when pressed. */
export function GameTerm({ of, children }: { of: keyof typeof GLOSSARY; children?: ReactNode }) {
  const [name, meaning] = GLOSSARY[of]()
  return (
    <Term name={name} meaning={meaning}>
      {children}
    </Term>
  )
}
