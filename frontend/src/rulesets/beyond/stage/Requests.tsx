import { t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { Grid } from '~/ui/Layout'

import { WishCard } from '../heroPoints/Wishes'
import { SuggestionCard } from '../sheet/Suggestions'
import { ProposalCard } from '../tropes/Earning'

/** The asks, proposed tropes and suggestions that wait for an answer: everyone's, or one character's. */
export function Requests({ characterId, className }: { characterId?: string; className?: string }) {
  const isWanted = (request: { characterId: string }) => !characterId || request.characterId === characterId
  const cards = [
    ...useEntities('Wish', isWanted).map((wish) => <WishCard key={wish.id} wish={wish} />),
    ...useEntities('TropeProposal', isWanted).map((proposal) => <ProposalCard key={proposal.id} proposal={proposal} />),
    ...useEntities('Suggestion', isWanted).map((suggestion) => (
      <SuggestionCard key={suggestion.id} suggestion={suggestion} />
    )),
  ]
  return (
    cards.length > 0 && (
      <Grid as="ul" min="19rem" aria-label={t('Waiting for an answer')} className={className}>
        {cards}
      </Grid>
    )
  )
}
