import { BookUser, PencilLine } from 'lucide-react'

import { t } from '~/i18n'
import type { Character } from '~/table/live/entities'
import { useEntities, useIsGm, useMyCharacters, useTable } from '~/table/live/hooks'
import { refusalOf } from '~/table/moves/makeMove'
import { openSheet } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { EmptyState } from '~/ui/EmptyState'
import { Row, Section, Stack } from '~/ui/Layout'
import { useIsNarrow } from '~/ui/media'
import { Hint } from '~/ui/Text'

import { PartyCards } from '../cast/PartyOverview'
import { useSheet } from '../entities'
import { HealthRow } from '../health/Health'
import { openAttempt } from '../rolls/attempt'
import { RollLine } from '../rolls/RollLine'
import { isOpen, newestFirst, useRollInTray } from '../rolls/spotlight'
import { LockNotice } from '../tropes/LockNotice'
import { TropeCards } from '../tropes/TropeCards'
import { Requests } from './Requests'

export function Stage() {
  const mine = useMyCharacters()
  const isGm = useIsGm()
  const inTray = useRollInTray()
  const rolls = newestFirst(useEntities('Roll', (roll) => roll.id !== inTray?.id && !isOpen(roll) && !roll.leftBehind))
  return (
    <>
      <Requests />
      {isGm || !mine.length ? (
        <Section level={2} title={t('The party’s tropes')}>
          <PartyCards />
        </Section>
      ) : (
        mine.map((character) => <Hand key={character.id} character={character} />)
      )}
      {rolls.length > 0 && (
        <Section level={2} title={t('Earlier rolls')}>
          <Stack as="ul" gap={1}>
            {rolls.map((roll) => (
              <li key={roll.id}>
                <RollLine roll={roll} />
              </li>
            ))}
          </Stack>
        </Section>
      )}
    </>
  )
}

/** A player's tropes, laid out to be presented. */
function Hand({ character }: { character: Character }) {
  const sheet = useSheet(character.id)
  const { session } = useTable()
  const isPartyOutOfSight = useIsNarrow()
  if (!sheet) return null
  if (sheet.tropeStage === 'DRAFT') {
    return (
      <EmptyState
        icon={PencilLine}
        title={t('{name} is still a draft', { name: character.name })}
        action={
          <Button variant="primary" onPress={() => openSheet(character.id)}>
            {t('Carry on writing')}
          </Button>
        }
      >
        {t('They can roll once their tropes are written and ranked.')}
      </EmptyState>
    )
  }
  const refusal = refusalOf(sheet, 'presentRoll')
  const hint = session
    ? (refusal ?? t('Press a trope to attempt something with it.'))
    : t('Once the GM starts a session, press a trope to attempt something with it.')
  return (
    <Section level={2} title={character.name}>
      {isPartyOutOfSight && (
        <Row justify="space-between">
          <HealthRow character={character} />
          <Button size="sm" icon={BookUser} onPress={() => openSheet(character.id)}>
            {t('Sheet')}
          </Button>
        </Row>
      )}
      <TropeCards
        tropes={sheet.tropes}
        onPresent={refusal ? undefined : ({ id }) => openAttempt({ characterId: character.id, tropeId: id })}
      />
      {!character.masterId && <Hint>{hint}</Hint>}
      <LockNotice sheet={sheet} />
    </Section>
  )
}
