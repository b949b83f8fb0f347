import { EyeOff } from 'lucide-react'
import { memo } from 'react'

import { useIsUndone } from '~/features/mistakes/slips'
import { listOf, t } from '~/i18n'
import { usePlugins } from '~/table/game'
import type { LogEntry, LogPart } from '~/table/live/entities'
import { isChatLine } from '~/table/live/words'
import { Slot } from '~/table/Slot'
import { Name } from '~/ui/Text'

import { Emphasis } from './Emphasis'
import styles from './Entry.module.css'
import { SpeakerAvatar } from './SpeakerAvatar'

const LOOKS: Record<string, 'chapter' | 'scene' | 'safety' | 'aside' | 'speech' | 'act' | 'narration' | undefined> = {
  SessionStarted: 'chapter',
  SessionEnded: 'chapter',
  SceneBegan: 'scene',
  TablePaused: 'safety',
  MomentFlagged: 'safety',
  BoundaryAdded: 'safety',
  Said: 'aside',
  Whispered: 'aside',
  Emoted: 'aside',
  CharacterSpoke: 'speech',
  CharacterActed: 'act',
  Narrated: 'narration',
}

function Part({ part, entry }: { part: LogPart; entry: LogEntry }) {
  const Drawn = usePlugins().extensions.find(({ logParts }) => logParts?.[part.kind])?.logParts?.[part.kind]
  if (Drawn) return <Drawn part={part} entry={entry} />
  if (part.kind === 'TEXT') return part.text
  if (part.kind !== 'QUOTE') return <Name>{part.text}</Name>
  return <bdi className={styles.quote}>{isChatLine(entry.event) ? <Emphasis text={part.text} /> : part.text}</bdi>
}

/** An entry's sentence, with its cards and dice. */
export function Sentence({ entry }: { entry: LogEntry }) {
  return entry.parts.map((part, index) => <Part key={index} part={part} entry={entry} />)
}

/** A line in character. The portrait and the layout say what the sentence's own words would. */
function InCharacter({ entry }: { entry: LogEntry }) {
  const { event, actor } = entry
  const line = entry.parts.findLast(({ kind }) => kind === 'QUOTE')
  if (!('speaker' in event) || !line) return null
  const names = listOf(event.listeners.map(({ name }) => name))
  const isSpoken = event.kind === 'CharacterSpoke'
  return (
    <>
      {(isSpoken || names) && (
        <span className={styles.byline}>
          {entry.private && <Private />}
          {isSpoken && <Name>{event.speaker.name}</Name>}{' '}
          <small>
            {isSpoken && <bdi>{actor.name}</bdi>} {names && t('to {names} alone', { names })}
          </small>{' '}
        </span>
      )}
      {event.kind === 'CharacterActed' && <Name>{event.speaker.name}</Name>}
      {event.kind === 'Narrated' && <span className="visually-hidden">{t('Narration:')}</span>}{' '}
      <Part part={line} entry={entry} />
    </>
  )
}

const Private = () => <EyeOff className={styles.private} role="img" aria-label={t('Not everyone sees this.')} />

export const Entry = memo(function Entry({ entry }: { entry: LogEntry }) {
  const look = LOOKS[entry.event.kind] ?? 'deed'
  const isUndone = useIsUndone(entry)
  const hasPortrait = look === 'speech' || look === 'act'
  const sentence = <Sentence entry={entry} />
  return (
    <div className={styles.entry} data-look={look} data-private={entry.private || undefined}>
      {hasPortrait && 'speaker' in entry.event && <SpeakerAvatar {...entry.event.speaker} />}
      {hasPortrait || look === 'narration' ? (
        <p>
          <InCharacter entry={entry} />
        </p>
      ) : (
        <p>
          {entry.private && <Private />}
          {isUndone ? <del>{sentence}</del> : sentence}
        </p>
      )}
      <span className={styles.actions}>
        <Slot name="EntryActions" entry={entry} />
      </span>
    </div>
  )
})
