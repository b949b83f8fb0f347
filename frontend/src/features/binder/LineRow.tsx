import { EyeOff, Pin } from 'lucide-react'
import type { ReactNode } from 'react'

import { t } from '~/i18n'
import { useLiveTable } from '~/table/live/store'
import { turnBinderTo, useBinderPage } from '~/table/navigation'
import { Avatar } from '~/ui/Avatar'
import { Badge } from '~/ui/Badge'

import styles from './Binder.module.css'
import { KINDS } from './kinds'
import type { Line } from './lines'

interface LineRowProps {
  line: Line
  /** Under the name. */
  caption?: string
  /** Buttons at the row's end. */
  children?: ReactNode
}

export function LineSign({ line }: { line: Line }) {
  const Icon = KINDS[line.kind].icon
  if (line.kind === 'CHARACTER') return <Avatar name={line.name} pictureUrl={line.thumbnailUrl} size="sm" />
  return (
    <span className={styles.sign} aria-hidden>
      {line.thumbnailUrl ? <img src={line.thumbnailUrl} alt="" loading="lazy" /> : <Icon />}
    </span>
  )
}

/** One thing in a list. Pressing it turns the binder to its page. */
export function LineRow({ line, caption, children }: LineRowProps) {
  const isOpen = useBinderPage() === line.id
  const isInPlay = useLiveTable(({ entities }) => {
    const scene = entities.get(line.id)
    return line.kind === 'MAP' ? !line.secret : !!scene && 'inPlay' in scene && !!scene.inPlay
  })
  return (
    <li className={styles.line} aria-current={isOpen || undefined}>
      <button className={styles.open} data-line={line.id} onClick={() => turnBinderTo(line.id)}>
        <LineSign line={line} />
        <span className={styles.words}>
          <bdi>{line.name}</bdi> {caption && <small dir="auto">{caption}</small>}
        </span>
      </button>
      {isInPlay && <Badge tone="good">{t('In play')}</Badge>}
      {line.alwaysInPlay && <Pin className={styles.mark} role="img" aria-label={t('Always in play')} />}
      {line.secret && !children && <EyeOff className={styles.secret} role="img" aria-label={t('Secret')} />}
      {children}
    </li>
  )
}
