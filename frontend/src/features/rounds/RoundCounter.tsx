import { Pointer, Repeat, SkipForward, Square, SquareCheck } from 'lucide-react'
import { useEffect } from 'react'

import { t } from '~/i18n'
import { usePlugins } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useEntities, useEntity, useIsGm, useMySeat, useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { announce } from '~/ui/announce'
import { Button } from '~/ui/Button'
import { Popover } from '~/ui/Popover'

import { type Round, useRound, useTurn } from './entities'
import styles from './RoundCounter.module.css'
import { TurnBadge } from './TurnBadge'
import { useShallow } from 'zustand/react/shallow'
import { useLiveTable } from '~/table/live/store'

/** Those who can act in this round, or have: the party first. */
function useParticipants({ actedIds, nextId }: Round) {
  const healthOf = usePlugins((plugins) => plugins.game?.token?.healthOf)
  const present = useEntities('Character', ({ presence }) => presence === 'PRESENT')
  const takingPart = useLiveTable(
    useShallow((table) =>
      present.filter(
        ({ id, secret }) => id === nextId || actedIds.includes(id) || !(secret || healthOf?.(id, table)?.isDown),
      ),
    ),
  )
  return [...takingPart].sort((one, other) => Number(!one.seatId) - Number(!other.seatId))
}

function Participant({ round, character }: { round: Round; character: Character }) {
  const { id: characterId, name, seatId } = character
  const hasActed = round.actedIds.includes(characterId)
  const isNext = useTurn(characterId) === 'next'
  const isMine = useMySeat().id === seatId
  const mayMark = useIsGm() || isMine
  return (
    <li className={styles.participant}>
      <bdi>{name}</bdi>
      {mayMark ? (
        <MoveButton
          on={round}
          move="markActed"
          input={{ characterId, acted: !hasActed }}
          size="sm"
          icon={hasActed ? SquareCheck : Square}
          label={t('{name} has acted', { name })}
          aria-pressed={hasActed}
        />
      ) : (
        <TurnBadge character={character} />
      )}
      <MoveButton
        on={round}
        move="pointAtNext"
        input={{ characterId: isNext ? null : characterId }}
        size="sm"
        icon={Pointer}
        label={t('{name} is next', { name })}
        aria-pressed={isNext}
      />
    </li>
  )
}

function Counter({ round }: { round: Round }) {
  const table = useTable()
  const participants = useParticipants(round)
  const next = useEntity('Character', round.nextId)
  const isMyTurn = useMySeat().id === next?.seatId
  const nextName = next?.name
  const upNext = nextName && t('{name} is next', { name: nextName })
  useEffect(() => {
    if (upNext) announce(upNext)
  }, [upNext])
  const title = t('Round {number}', { number: round.roundNumber })
  const count = { acted: participants.filter(({ id }) => round.actedIds.includes(id)).length, all: participants.length }
  const trigger = (
    <Button size="sm" variant={isMyTurn ? 'primary' : 'secondary'} className={styles.summary}>
      <strong>{title}</strong>
      <span className="visually-hidden">{t('{acted} of {all} have acted', count)}</span>
      <small>
        <span aria-hidden>
          {count.acted}/{count.all}
        </span>
        {nextName && (
          <>
            <Pointer role="img" aria-label={t('Next to act')} />
            <bdi>{nextName}</bdi>
          </>
        )}
      </small>
    </Button>
  )
  return (
    <div className={styles.counter}>
      <Popover label={title} trigger={trigger}>
        <ul className={styles.participants}>
          {participants.map((character) => (
            <Participant key={character.id} round={round} character={character} />
          ))}
        </ul>
        <MoveButton on={round} move="endRounds" input={{}} size="sm" variant="quiet">
          {t('Stop counting rounds')}
        </MoveButton>
      </Popover>
      <MoveButton
        on={table}
        move="beginRound"
        input={{}}
        size="sm"
        icon={SkipForward}
        label={t('New round')}
        variant={count.acted >= count.all ? 'primary' : 'secondary'}
      />
    </div>
  )
}

/** The round and who has acted in it. Until rounds are counted, the GM's button to begin. */
export function RoundCounter() {
  const table = useTable()
  const round = useRound()
  if (round) return <Counter round={round} />
  return (
    table.session && (
      <MoveButton
        on={table}
        move="beginRound"
        input={{}}
        size="sm"
        icon={Repeat}
        label={t('Count rounds')}
        className={styles.counter}
      />
    )
  )
}
