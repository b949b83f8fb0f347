import { History } from 'lucide-react'
import { useState } from 'react'

import { EarlierTextsDocument } from '~/api/generated/table/text/sheet'
import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Panel, Row, Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Hint, Prose } from '~/ui/Text'

import { useEntity, useTableQuery } from '../live/hooks'

interface EarlierTextProps {
  characterId: string
  /** A field of the sheet, or the id of a journal entry or an item. */
  field: string
  onPick: (text: string) => unknown
  /** Shows only an icon. */
  isSmall?: boolean
}

/** Leads to what a text on one's own sheet used to say. */
export function EarlierText({ isSmall, ...text }: EarlierTextProps) {
  const [isOpen, setOpen] = useState(false)
  const look = isSmall ? { label: t('Earlier text') } : { children: t('Earlier text') }
  return (
    <>
      <Button size="sm" variant="quiet" icon={History} onPress={() => setOpen(true)} {...look} />
      {isOpen && <Versions {...text} onClose={() => setOpen(false)} />}
    </>
  )
}

function Versions({ characterId, field, onPick, onClose }: EarlierTextProps & { onClose: () => void }) {
  // Pressing the button saves the field, which may add a version just after this opens.
  const revision = useEntity('Character', characterId)?.textRevision
  const { data, error } = useTableQuery(EarlierTextsDocument, { characterId, field }, revision)
  const versions = data?.campaign?.earlierTexts
  const pick = (text: string) => {
    onClose()
    onPick(text)
  }
  return (
    <Dialog title={t('Earlier text')} onClose={onClose}>
      {error ? (
        <Notice tone="danger">{error.message}</Notice>
      ) : !versions ? (
        <Loading />
      ) : versions.length === 0 ? (
        <EmptyState icon={History} title={t('Nothing earlier')}>
          {t('A version is kept when you cut a passage, or come back to the text after a break.')}
        </EmptyState>
      ) : (
        <Stack gap={3}>
          <Hint>{t('Only you can read these. Going back keeps what is there now, too.')}</Hint>
          <Stack as="ul" gap={3}>
            {versions.map(({ text, replacedAt }) => (
              <Panel as="li" key={replacedAt} gap={2}>
                <Row justify="space-between">
                  <Hint>{t('Until {when, date, medium}, {when, time, short}', { when: new Date(replacedAt) })}</Hint>
                  <Button size="sm" onPress={() => pick(text)}>
                    {t('Go back to this')}
                  </Button>
                </Row>
                <Prose>{text}</Prose>
              </Panel>
            ))}
          </Stack>
        </Stack>
      )}
    </Dialog>
  )
}
