import { type ReactNode, useState } from 'react'

import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import styles from './Binder.module.css'
import { KINDS } from './kinds'
import { LineRow } from './LineRow'
import { type Kind, type Line, PAGE, useLines } from './lines'

interface LineListProps {
  kinds?: Kind[]
  matching?: string
  empty: string
  /** A row, in place of the usual one. */
  children?: (line: Line) => ReactNode
}

export const captionOf = (line: Line) => [KINDS[line.kind].one(), line.group].filter(Boolean).join(' · ')

/** A list of any length, a page at a time. */
export function LineList({ kinds, matching, empty, children }: LineListProps) {
  const [most, setMost] = useState(PAGE)
  const { lines, total, error, isFresh } = useLines({ kinds, matching }, most)
  if (!lines) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  const row = (line: Line) => (
    <LineRow key={line.id} line={line} caption={kinds?.length === 1 ? line.group : captionOf(line)} />
  )
  return (
    <>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {lines.length === 0 ? (
        <Hint>{empty}</Hint>
      ) : (
        <ul className={styles.lines} aria-busy={!isFresh}>
          {lines.map(children ?? row)}
        </ul>
      )}
      {lines.length < total && (
        <Button size="sm" variant="quiet" onPress={() => setMost(most + 2 * PAGE)}>
          {t('Show more ({count})', { count: total - lines.length })}
        </Button>
      )}
    </>
  )
}
