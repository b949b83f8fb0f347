import { Eye, EyeOff, Moon, Plus, Users } from 'lucide-react'
import { Button } from 'react-aria-components'

import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import type { Character } from '~/table/live/entities'
import { useEntities, useEntity, useMySeat, useSceneInPlay, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel, openSheet } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { Badge } from '~/ui/Badge'
import { Disclosure } from '~/ui/Disclosure'
import { EmptyState } from '~/ui/EmptyState'
import { Row, Section, Stack } from '~/ui/Layout'

import { CharacterMenu } from './CharacterMenu'
import styles from './Party.module.css'

export function Party() {
  const table = useTable()
  const me = useMySeat()
  const characters = useEntities('Character', ({ onStage }) => onStage)
  const scene = useSceneInPlay()
  const retired = characters.filter((character) => character.presence === 'RETIRED')
  const active = characters.filter((character) => character.presence !== 'RETIRED')
  const leaders = active.filter((character) => !active.some(({ id }) => id === character.masterId))
  const withMinions = (list: Character[]) =>
    list.flatMap((leader) => [leader, ...active.filter(({ masterId }) => masterId === leader.id)])
  const players = leaders
    .filter(({ seatId }) => seatId)
    .sort((a, b) => Number(b.seatId === me.id) - Number(a.seatId === me.id))
  const cast = leaders.filter(({ seatId }) => !seatId)

  return (
    <>
      <Section level={2} title={t('The party')}>
        {players.length > 0 ? (
          <Members characters={withMinions(players)} />
        ) : (
          <EmptyState icon={Users} title={t('No characters yet')}>
            {offers(table, 'createCharacter')
              ? t('Be the first: it starts with a name.')
              : t('They appear here as the players make them.')}
          </EmptyState>
        )}
        <Row justify="center" className={styles.actions}>
          <MoveButton on={table} move="createCharacter" size="sm" icon={Plus} onPress={() => openPanel('newCharacter')}>
            {t('Make a character')}
          </MoveButton>
          <Slot name="PartyActions" />
        </Row>
      </Section>
      {cast.length > 0 && (
        <Section level={2} title={t('The GM’s characters')}>
          <Members characters={withMinions(cast)} />
          {scene && (
            <MoveButton on={scene} move="revealCast" input={{ sceneId: scene.id }} size="sm" icon={Eye}>
              {t('Reveal them all')}
            </MoveButton>
          )}
        </Section>
      )}
      {retired.length > 0 && (
        <Disclosure title={t('Retired ({count})', { count: retired.length })}>
          <Members characters={retired} />
        </Disclosure>
      )}
    </>
  )
}

function Members({ characters }: { characters: Character[] }) {
  return (
    <Stack as="ul" gap={2}>
      {characters.map((character) => (
        <Member key={character.id} character={character} />
      ))}
    </Stack>
  )
}

function Member({ character }: { character: Character }) {
  const me = useMySeat()
  const seat = useEntity('Seat', character.seatId)
  const isOnline = useLiveTable((table) => table.onlineSeatIds.includes(character.seatId ?? ''))
  const isMine = character.seatId === me.id
  const isOffline = seat && !isOnline && !isMine && !me.sharedWithSeatIds.includes(seat.id)
  const player = seat && !character.masterId ? (isMine ? t('You') : seat.name) : ''
  const caption = player && isOffline ? t('{player} · offline', { player }) : player
  return (
    <li
      className={styles.member}
      aria-label={character.name}
      data-mine={isMine || undefined}
      data-secret={character.secret || undefined}
      data-minion={!!character.masterId || undefined}
    >
      <div className={styles.head}>
        <Button
          className={styles.open}
          onPress={() => openSheet(character.id)}
          aria-label={`${t('Open the sheet of {name}', { name: character.name })} ${caption}`}
        >
          <CharacterAvatar character={character} size={character.masterId ? 'sm' : 'md'} />
          <span className={styles.names}>
            <bdi className={styles.name}>{character.name}</bdi>{' '}
            {caption && <bdi className={styles.player}>{caption}</bdi>}
          </span>
        </Button>
        <CharacterMenu character={character} />
      </div>
      {character.secret && (
        <Badge tone="secret" icon={EyeOff}>
          {t('Secret')}
        </Badge>
      )}
      {character.presence === 'AWAY' && <Badge icon={Moon}>{t('Away')}</Badge>}
      {character.presence !== 'RETIRED' && <Slot name="PartyDetails" character={character} />}
    </li>
  )
}
