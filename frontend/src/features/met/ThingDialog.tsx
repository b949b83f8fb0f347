import { ArrowLeft, EyeOff, ScrollText } from 'lucide-react'

import { MetDocument } from '~/api/generated/features/met/met'
import { MentionedIn } from '~/features/notes/MentionedIn'
import { useNotesRevision } from '~/features/notes/notebook'
import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { isA } from '~/table/live/entities'
import { useAnyEntity, useTableQuery } from '~/table/live/hooks'
import { useLiveTable } from '~/table/live/store'
import { openPanel, openSheet } from '~/table/navigation'
import { Slot } from '~/table/Slot'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'

import styles from './Met.module.css'

/** What the table knows of a character, an object or a scene. */
export default function ThingDialog({ subjectId: id = '', onClose }: PanelProps) {
  const { data, error } = useTableQuery(MetDocument, { ids: [id] }, useNotesRevision())
  const item = data?.campaign?.met.items[0]
  const entity = useAnyEntity(id)
  const description = isA(entity, 'Scene') ? entity.description : item?.pastDescription
  const isOffStage = useLiveTable((table) => table.onlyLookedUp.has(id))
  const footer = (
    <>
      <Button variant="quiet" icon={ArrowLeft} onPress={() => openPanel('met')}>
        {t('People and places')}
      </Button>
      {item?.kind === 'CHARACTER' && (
        <Button icon={ScrollText} onPress={() => openSheet(id)}>
          {t('Open the sheet')}
        </Button>
      )}
      {item && isOffStage && <Slot name="MetActions" id={id} />}
    </>
  )
  return (
    <Dialog title={item?.name ?? t('People and places')} onClose={onClose} footer={footer}>
      {item ? (
        <>
          {item.thumbnailUrl && <img className={styles.picture} src={item.thumbnailUrl} alt="" />}
          {description && (
            <p className={styles.description} dir="auto">
              {description}
            </p>
          )}
          {entity && <Slot name="BinderDetails" id={id} />}
          <MentionedIn id={id} />
        </>
      ) : data ? (
        <EmptyState icon={EyeOff} title={t('This is no longer in the story')} />
      ) : error ? (
        <Notice tone="danger">{error.message}</Notice>
      ) : (
        <Loading />
      )}
    </Dialog>
  )
}
