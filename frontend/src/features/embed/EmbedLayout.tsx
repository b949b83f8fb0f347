import { Hourglass, Pause, WifiOff } from 'lucide-react'
import { useEffect, useRef } from 'react'

import { useIsReachable } from '~/api/socket'
import { useTitle } from '~/app/useTitle'
import { Sentence } from '~/features/log/Entry'
import { SceneHeading } from '~/features/scenes/SceneHeading'
import { t } from '~/i18n'
import { CharacterAvatar } from '~/table/CharacterAvatar'
import { usePlugins } from '~/table/game'
import type { Character, Wait } from '~/table/live/entities'
import { useEntities, useEntity, useTable } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { Slot } from '~/table/Slot'
import { Badge } from '~/ui/Badge'
import { Contained } from '~/ui/Contained'
import { Row } from '~/ui/Layout'
import { Name } from '~/ui/Text'

import styles from './Embed.module.css'
import { lookIn } from './look'
import { Television } from './Television'

const LOG_LINES = 8

export function EmbedLayout() {
  const { parts, isTransparent } = lookIn(location.search)
  const { name, paused } = useTable()
  const isBroken = useLiveTable((table) => table.isBroken)
  const isLive = useIsReachable() && !isBroken
  const isTelevision = parts.includes('stage') && !isTransparent
  useTitle(name)
  return (
    <main
      className={styles.embed}
      data-connection={isLive ? 'live' : 'lost'}
      data-television={isTelevision || undefined}
      data-transparent={isTransparent || undefined}
    >
      <h1 className="visually-hidden">{name}</h1>
      {parts.includes('party') && <Party />}
      {isTelevision ? <Television /> : parts.includes('stage') && <Stage />}
      {parts.includes('log') && <Latest />}
      <div role="status" className={styles.connection}>
        {paused && (
          <Badge tone="danger" icon={Pause}>
            {t('Paused')}
          </Badge>
        )}
        {!isLive && (
          <Badge tone="warn" icon={WifiOff}>
            {t('Reconnecting')}
          </Badge>
        )}
      </div>
    </main>
  )
}

/** The stage of an overlay. Nobody is there to scroll, so it keeps in view whatever the table waits on. */
function Stage() {
  const { game } = usePlugins()
  const ref = useRef<HTMLElement>(null)
  const subjectId = useEntities('Wait').at(-1)?.waitSubjectId
  const lastEntryId = useLiveTable((table) => table.log.at(-1)?.id)
  useEffect(() => {
    const stage = ref.current
    const subject = subjectId && stage?.querySelector(`[data-entity="${CSS.escape(subjectId)}"]`)
    if (!stage || !subject) return
    // Not scrollIntoView, which would also scroll the page around the frame.
    const [inner, outer] = [subject.getBoundingClientRect(), stage.getBoundingClientRect()]
    stage.scrollBy({ top: Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom)) })
  }, [subjectId, lastEntryId])
  return (
    <section ref={ref} className={styles.stage} aria-label={t('Stage')} tabIndex={0}>
      <SceneHeading />
      <Slot name="Backdrop" />
      <Contained>{game && <game.Stage />}</Contained>
    </section>
  )
}

function Party() {
  const party = useEntities('Character', ({ seatId, presence }) => !!seatId && presence === 'PRESENT')
  return (
    <ul className={styles.party} aria-label={t('Party')} tabIndex={0}>
      {party.map((character) => (
        <Member key={character.id} character={character} />
      ))}
    </ul>
  )
}

function Member({ character }: { character: Character }) {
  return (
    <li className={styles.card} aria-label={character.name}>
      <Row nowrap>
        <CharacterAvatar character={character} size={character.masterId ? 'sm' : 'md'} />
        <Name>{character.name}</Name>
      </Row>
      <Slot name="PartyDetails" character={character} />
    </li>
  )
}

function Latest() {
  const log = useLiveTable((table) => table.log)
  const waits = useEntities('Wait')
  return (
    <section className={styles.latest} aria-label={t('Log')}>
      <div role="log">
        {log.slice(-LOG_LINES).map((entry) => (
          <p key={entry.id} className={styles.line}>
            <span className={styles.sentence}>
              <Sentence entry={entry} />
            </span>
          </p>
        ))}
      </div>
      {waits.slice(0, 3).map((wait) => (
        <Waiting key={wait.id} wait={wait} />
      ))}
    </section>
  )
}

function Waiting({ wait }: { wait: Wait }) {
  const name = useEntity('Seat', wait.waitsForSeatId)?.name ?? ''
  return (
    <p className={styles.line} data-waiting>
      <Hourglass aria-hidden /> {t('Waiting for {name} to {prompt}', { name, prompt: wait.waitPrompt })}
    </p>
  )
}
