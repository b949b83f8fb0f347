import { BookUser } from 'lucide-react'
import { useState } from 'react'

import { MetDocument } from '~/api/generated/features/met/met'
import { kinds } from '~/features/notes/LinkInNote'
import { useNotesRevision } from '~/features/notes/notebook'
import { t } from '~/i18n'
import { useLastSeen } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useTableQuery } from '~/table/live/hooks'
import { openPanel } from '~/table/navigation'
import { Avatar } from '~/ui/Avatar'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { TextField } from '~/ui/Field'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import styles from './Met.module.css'

export default function MetDialog({ onClose }: PanelProps) {
  const [matching, setMatching] = useState('')
  return (
    <Dialog size="lg" title={t('People and places')} onClose={onClose}>
      <TextField
        hideLabel
        type="search"
        maxLength={200}
        label={t('Find by name')}
        placeholder={t('Find by name')}
        value={matching}
        onChange={setMatching}
      />
      <div className={styles.cards}>
        <Page matching={matching} offset={0} />
      </div>
    </Dialog>
  )
}

function headingOf(kind: string) {
  return kind === 'CHARACTER' ? t('People') : kind === 'OBJECT' ? t('Things') : t('Places and scenes')
}

function Page({ matching, offset, above }: { matching: string; offset: number; above?: string }) {
  const { data, error } = useTableQuery(MetDocument, { matching, offset }, useNotesRevision())
  const page = useLastSeen(data?.campaign?.met)
  const [wantsMore, setWantsMore] = useState(false)
  if (!page) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />
  if (!page.totalCount && !offset) {
    return (
      <EmptyState icon={BookUser} title={matching ? t('Nothing by that name') : t('Nobody yet')}>
        {t('Whoever and whatever the GM brings into the story stays here, to look up later.')}
      </EmptyState>
    )
  }
  const headings = page.items.map(({ kind }) => headingOf(kind))
  const next = offset + page.items.length
  return (
    <>
      {page.items.flatMap(({ id, kind, name, thumbnailUrl }, index) => {
        const { Icon } = kinds()[kind === 'OBJECT' ? kind : 'SCENE']
        const heading = headings[index]
        return [
          heading !== (headings[index - 1] ?? above) && <h3 key={heading}>{heading}</h3>,
          <button key={id} className={styles.card} onClick={() => openPanel('metThing', id)}>
            {kind === 'CHARACTER' || thumbnailUrl ? (
              <Avatar name={name} pictureUrl={thumbnailUrl} />
            ) : (
              <Icon aria-hidden />
            )}
            <bdi>{name}</bdi>
          </button>,
        ]
      })}
      {next < page.totalCount &&
        (wantsMore ? (
          <Page matching={matching} offset={next} above={headings.at(-1)} />
        ) : (
          <Button variant="quiet" onPress={() => setWantsMore(true)}>
            {t('{count} more', { count: page.totalCount - next })}
          </Button>
        ))}
    </>
  )
}
