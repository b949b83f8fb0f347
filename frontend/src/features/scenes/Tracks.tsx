import { Eye, EyeOff, Pencil, Trash2 } from 'lucide-react'

import { t } from '~/i18n'
import { openForm } from '~/table/forms/openForm'
import { makeMove, offers, refusalOf } from '~/table/moves/makeMove'
import { MoveMenuItem } from '~/table/moves/MoveButton'
import { Menu } from '~/ui/Menu'
import { toast } from '~/ui/toast'

import { type Track, useTracks } from './entities'
import { TrackDialog } from './TrackDialog'
import styles from './Tracks.module.css'

/** On the stage the GM only ticks them. In the binder each has its menu too. */
export function Tracks({ sceneId, isInBinder }: { sceneId: string; isInBinder?: boolean }) {
  const tracks = useTracks(sceneId)
  if (tracks.length === 0) return null
  return (
    <ul className={styles.tracks} aria-label={t('Tracks')}>
      {tracks.map((track) => (
        <TrackRow key={track.id} track={track} hasMenu={isInBinder} />
      ))}
    </ul>
  )
}

function TrackRow({ track, hasMenu }: { track: Track; hasMenu?: boolean }) {
  const { id, name, boxes, ticked, secret } = track
  const numbers = Array.from({ length: boxes }, (_, index) => index + 1)
  const standing = t('{name}: {ticked} of {boxes}', { name, ticked, boxes })

  /** A press ticks up to that box. On the last ticked box, it unticks it. */
  function tick(number: number) {
    const refusal = refusalOf(track, 'tickTrack')
    if (refusal) toast(refusal)
    else void makeMove('tickTrack', { trackId: id, ticked: number === ticked ? number - 1 : number })
  }

  return (
    <li className={styles.track} data-secret={secret || undefined} data-full={ticked === boxes || undefined}>
      <span className={styles.name}>
        {secret && <EyeOff role="img" aria-label={t('Secret')} />}
        <bdi>{name}</bdi>
      </span>
      {hasMenu && <TrackMenu track={track} />}
      {offers(track, 'tickTrack') ? (
        <span className={styles.boxes} role="group" aria-label={standing}>
          {numbers.map((number) => (
            <button
              key={number}
              aria-label={t('Box {number}', { number })}
              aria-pressed={number <= ticked}
              data-ticked={number <= ticked || undefined}
              onClick={() => tick(number)}
            />
          ))}
        </span>
      ) : (
        <span className={styles.boxes} role="img" aria-label={standing}>
          {numbers.map((number) => (
            <i key={number} data-ticked={number <= ticked || undefined} />
          ))}
        </span>
      )}
    </li>
  )
}

function TrackMenu({ track }: { track: Track }) {
  const { name } = track
  const input = { trackId: track.id }
  const rewrite = () =>
    openForm((onClose) => <TrackDialog sceneId={track.trackSceneId} trackId={track.id} onClose={onClose} />)
  const deleting = { title: t('Delete {name}?', { name }), action: t('Delete'), danger: true }
  return (
    <Menu label={t('Actions for the track {name}', { name })}>
      <MoveMenuItem on={track} move="revealTrack" input={input} icon={Eye}>
        {t('Reveal')}
      </MoveMenuItem>
      <MoveMenuItem on={track} move="hideTrack" input={input} icon={EyeOff}>
        {t('Keep it secret')}
      </MoveMenuItem>
      <MoveMenuItem on={track} move="describeTrack" icon={Pencil} onPress={rewrite}>
        {t('Rewrite')}
      </MoveMenuItem>
      <MoveMenuItem on={track} move="removeTrack" input={input} icon={Trash2} danger ask={deleting}>
        {t('Delete')}
      </MoveMenuItem>
    </Menu>
  )
}
