import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { makeMove, offers } from '~/table/moves/makeMove'
import { usePendingInputs } from '~/table/moves/pending'
import { Choices } from '~/ui/Choices'

import { SuitLabel } from '../cards/SuitSign'
import type { Challenge } from '../entities'

/** The one term that a player must add to a group's, in one press. */
export function QuickAttribute({ challenge }: { challenge: Challenge }) {
  const { id: challengeId, characterId } = challenge
  const sheet = useEntity('TouristSheet', (each) => each.characterId === characterId)
  const [sent] = usePendingInputs('reviseChallenge', { challengeId })
  if (!sheet || !offers(challenge, 'reviseChallenge')) return null
  return (
    <Choices
      label={t('Which Attribute do you use?')}
      value={sent?.terms.attribute}
      isPending={!!sent}
      onChange={(attribute) => makeMove('reviseChallenge', { challengeId, terms: { attribute } })}
      options={sheet.attributeScores.map(({ suit, score }) => ({
        value: suit,
        label: (
          <>
            <SuitLabel suit={suit} /> {score}
          </>
        ),
      }))}
    />
  )
}
