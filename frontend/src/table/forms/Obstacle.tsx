import { useState } from 'react'

import { t } from '~/i18n'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'

import type { AnyEntity, LogEntry } from '../live/entities'
import { useIsGm } from '../live/hooks'
import { useLiveTable } from '../live/store'
import { wordsOf } from '../live/words'
import { type MoveName, offers, refusalOf } from '../moves/makeMove'
import { useAsOpened } from './useForm'

const MOST_CAUSES = 3

/** The move that a form makes, and the entity on which the server offers it. */
export interface Offer {
  on: (Pick<AnyEntity, 'moves'> & { isGone?: true }) | undefined
  move: MoveName
  /** What to say once it is no longer offered, if the form knows better than the usual words. */
  ended?: string
}

/** Why the table does not allow this move just now, if it does not. */
export function useObstacle({ on, move, ended }: Offer) {
  const isGm = useIsGm()
  const wasGm = useAsOpened(isGm)
  if (offers(on, move)) return refusalOf(on, move)
  if (wasGm !== isGm) return isGm ? t('You have become the GM since you opened this.') : t('You are no longer the GM.')
  if (ended) return ended
  return !on || on.isGone
    ? t('What this is about is no longer at the table.')
    : t('The table has moved on, and this can no longer be done.')
}

/** The log entries that arrived together with the obstacle, which tell who did what. */
function useCauses(obstacle: string | undefined) {
  const log = useLiveTable((table) => table.log)
  const snapshots = useLiveTable((table) => table.snapshots)
  const now = { obstacle, snapshots, lastId: log.at(-1)?.id }
  const [seen, setSeen] = useState({ ...now, causes: [] as LogEntry[] })
  if (seen.obstacle !== obstacle) {
    // A snapshot brings all that happened during a cut, most of which is unrelated.
    const arrived = seen.snapshots === snapshots ? log.slice(log.findIndex(({ id }) => id === seen.lastId) + 1) : []
    setSeen({ ...now, causes: arrived.slice(-MOST_CAUSES) })
  } else if (seen.lastId !== now.lastId || seen.snapshots !== snapshots) setSeen({ ...seen, ...now })
  return seen.causes
}

/** Says what stands in a form's way. It is hidden while the form's own move is pending, which may be the cause. */
export function Obstacle({ children: obstacle, isPending }: { children: string | undefined; isPending?: boolean }) {
  const causes = useCauses(obstacle)
  if (!obstacle || isPending) return null
  return (
    <div role="alert">
      <Notice tone="warn">
        <Stack gap={1}>
          <strong>{obstacle}</strong>
          {causes.map((entry) => (
            <p key={entry.id}>{wordsOf(entry)}</p>
          ))}
        </Stack>
      </Notice>
    </div>
  )
}
