import { CircleAlert, Clock, Ear } from 'lucide-react'
import { useEffect, useState } from 'react'

import { t } from '~/i18n'
import { discard, idOf, sendAgain, type Unsent } from '~/table/moves/outbox'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'

import styles from './Composer.module.css'
import { lineOf, listenersOf } from './sentLines'

/** A line that is answered sooner is never shown here, so that the log does not jump at each one. */
const SHOW_AFTER_MS = 400

interface UnsentLinesProps {
  lines: Unsent[]
  namesOf: (seatIds: string[]) => string
  /** Why no line can go back to the field now. */
  editRefusal?: string
  onEdit: (line: Unsent) => void
}

/** This seat's lines that are on their way or were not sent, between the log and the field. */
export function UnsentLines({ lines, namesOf, editRefusal, onEdit }: UnsentLinesProps) {
  const [isSlow, setSlow] = useState(false)
  const hasLines = lines.length > 0
  if (isSlow && !hasLines) setSlow(false)
  useEffect(() => {
    if (!hasLines) return
    const timer = setTimeout(setSlow, SHOW_AFTER_MS, true)
    return () => clearTimeout(timer)
  }, [hasLines])

  if (!hasLines || !isSlow) return null
  return (
    <ul className={styles.unsent} aria-label={t('Not sent yet')} tabIndex={0}>
      {lines.map((line) => (
        <li key={idOf(line)} data-whisper={listenersOf(line).length > 0 || undefined}>
          <p dir="auto">{lineOf(line)}</p>
          {listenersOf(line).length > 0 && (
            <small>
              <Ear aria-hidden /> {t('Whispering to {names}', { names: namesOf(listenersOf(line)) })}
            </small>
          )}
          <small>
            {line.refusal ? <CircleAlert aria-hidden /> : <Clock aria-hidden />}{' '}
            {line.refusal?.message ?? t('On its way to the server…')}
          </small>
          {line.refusal && (
            <Row gap={1}>
              <Button size="sm" onPress={() => sendAgain(line)}>
                {t('Send again')}
              </Button>
              <Button size="sm" refusal={editRefusal} onPress={() => onEdit(line)}>
                {t('Edit')}
              </Button>
              <Button size="sm" variant="quiet" onPress={() => discard(line)}>
                {t('Discard')}
              </Button>
            </Row>
          )}
        </li>
      ))}
    </ul>
  )
}
