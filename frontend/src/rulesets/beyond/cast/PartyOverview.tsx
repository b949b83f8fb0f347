import { Drama, LayoutGrid, Users } from 'lucide-react'

import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import type { PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useEntities } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Grid, Panel, Row } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { useBeyondTable, useSheet } from '../entities'
import { ListsAtAGlance } from '../sheet/SheetGlance'
import { TropeLines } from '../tropes/TropeCards'
import styles from './cast.module.css'

/** The players' characters and their minions, side by side. */
export function PartyCards({ withLists }: { withLists?: boolean }) {
  const party = useEntities('Character', ({ seatId, presence }) => seatId && presence !== 'RETIRED')
  if (!party.length) {
    return (
      <EmptyState icon={Users} title={t('No heroes yet')}>
        {t('Their tropes appear here as the players write them.')}
      </EmptyState>
    )
  }
  return (
    <Grid as="ul" min="14rem" className={styles.cards}>
      {party
        .filter(({ masterId }) => !masterId)
        .map((character) => (
          <Panel as="li" key={character.id} className={styles.card}>
            <Summary character={character} withLists={withLists} />
            {party
              .filter(({ masterId }) => masterId === character.id)
              .map((minion) => (
                <Summary key={minion.id} character={minion} />
              ))}
          </Panel>
        ))}
    </Grid>
  )
}

function Summary({ character, withLists }: { character: Character; withLists?: boolean }) {
  const tropes = useSheet(character.id)?.tropes ?? []
  return (
    <>
      <Row nowrap>
        <CharacterAvatar character={character} size="sm" />
        <h3 className={styles.name} dir="auto">
          {character.name}
        </h3>
      </Row>
      {tropes.length ? <TropeLines tropes={tropes} /> : <Hint>{t('No tropes yet.')}</Hint>}
      {withLists && <ListsAtAGlance characterId={character.id} />}
    </>
  )
}

export function PartyOverview({ onClose }: PanelProps) {
  return (
    <Dialog size="lg" title={t('The whole party')} onClose={onClose}>
      <Hint>
        {t('All that they are, can do, own and know. Build a challenge that one of these answers, or that none does.')}
      </Hint>
      <PartyCards withLists />
    </Dialog>
  )
}

export function NewNpcButton({ place }: { place?: string }) {
  return (
    <MoveButton
      on={useBeyondTable()}
      move="createBeyondNpcs"
      size="sm"
      icon={Drama}
      onPress={() => openPanel('npcs', place)}
    >
      {t('New NPCs')}
    </MoveButton>
  )
}

export function GmTools() {
  return (
    <Row justify="center">
      <Button size="sm" variant="quiet" icon={LayoutGrid} onPress={() => openPanel('party')}>
        {t('The whole party')}
      </Button>
    </Row>
  )
}
