import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { Term } from '~/ui/Term'

const glossary = () =>
  ({
    trope: [
      t('Trope'),
      t(
        'A short phrase that says who a character is. Present one that fits what you attempt, and its rank gives you rerolls.',
      ),
    ],
    CORE: [t('Core'), t('The heart of the character. A roll made with it has three rerolls.')],
    MAJOR: [t('Major'), t('It counts for much, though it is not the heart. A roll made with it has two rerolls.')],
    MINOR: [
      t('Minor'),
      t('One side of the character. A roll made with it has one reroll. Every earned trope is Minor.'),
    ],
    targetNumber: [
      t('Target Number'),
      t('What the die must meet or beat. The GM sets it before the first throw, and nothing is ever added to the die.'),
    ],
    reroll: [
      t('Reroll|the noun'),
      t(
        'A new throw in place of the last, with no going back. Rerolls belong to this roll, so there is no point in saving them.',
      ),
    ],
    one: [
      t('Critical failure'),
      t(
        'A 1 must be taken, however many rerolls are left, and it is worse than a miss. Only a Hero Point overturns it.',
      ),
    ],
    twenty: [t('Critical success'), t('A 20 succeeds whatever the Target Number, even at the impossible.')],
    heroPoint: [
      t('Hero Point'),
      t(
        'A reward for the wits of the player. Spend one to overturn a 1 or to try a failed roll again, or ask the GM what a turn in the story would cost.',
      ),
    ],
    health: [
      t('Health'),
      t(
        'Each pair of dots is an injury slot. One yellow dot is a bruise, and a second bruise makes it an injury. With every slot full, the character is knocked out.',
      ),
    ],
    knockedOut: [
      t('Knocked out'),
      t(
        'Every injury slot is full, so the character cannot act. Taking a bruise off, or adding a slot, brings them back.',
      ),
    ],
    minion: [
      t('Minion'),
      t(
        'A follower with one Core trope and health of its own. It rolls like anyone, can earn Minor tropes, and has no Hero Points.',
      ),
    ],
    familiar: [t('Familiar'), t('A creature bound to the character. It is optional, and is part of their sheet.')],
    recap: [
      t('Recap'),
      t('The story of the last session, retold at the start of this one. Whoever gives it gets a Hero Point.'),
    ],
  }) satisfies Record<string, [string, string]>

/** A word of Beyond Destination, which explains itself when pressed. */
export function GameTerm({ of, children }: { of: keyof ReturnType<typeof glossary>; children?: ReactNode }) {
  const [name, meaning] = glossary()[of]
  return (
    <Term name={name} meaning={meaning}>
      {children}
    </Term>
  )
}
