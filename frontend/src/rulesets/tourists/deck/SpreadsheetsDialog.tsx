import { Download, Trash2 } from 'lucide-react'
import { useState } from 'react'

import { fileUrl } from '~/features/files/address'
import { t } from '~/i18n'
import { useEntities, useIsGm } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { ButtonLink } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { FileButton } from '~/ui/FileButton'
import { Row, Section, Stack } from '~/ui/Layout'
import { Hint, Name } from '~/ui/Text'

import { ImportDeckDialog } from './ImportDeckDialog'

/** The deck as a file, out and in, and the extra decks that came in that way. */
export function SpreadsheetsDialog({ onClose }: { onClose: () => void }) {
  const isGm = useIsGm()
  const extras = useEntities('OracleDeck')
  const [file, setFile] = useState<File>()
  const downloads = { xlsx: t('Workbook'), csv: t('CSV'), zip: t('Zip with pictures') }
  return (
    <Dialog title={t('The deck as a spreadsheet')} onClose={onClose}>
      <Stack gap={5}>
        <Section title={t('Download')}>
          <Row>
            {Object.entries(downloads).map(([suffix, name]) => (
              <ButtonLink key={suffix} href={fileUrl(`deck.${suffix}`)} download icon={Download}>
                {name}
              </ButtonLink>
            ))}
          </Row>
        </Section>
        {isGm && (
          <Section title={t('Import')}>
            <Hint>
              {t(
                'A CSV or .xlsx file with this game’s cards rewrites them. One with other cards, such as a tarot, becomes an extra deck for the oracle.',
              )}
            </Hint>
            <Row>
              <FileButton variant="primary" onFile={setFile}>
                {t('Choose a spreadsheet')}
              </FileButton>
            </Row>
          </Section>
        )}
        {extras.length > 0 && (
          <Section title={t('The oracle’s extra decks')}>
            {extras.map((extra) => (
              <Row key={extra.id} justify="between">
                <Name>{t('{name}, {count} cards', { name: extra.name, count: extra.cardTotal })}</Name>
                <MoveButton
                  on={extra}
                  move="removeOracleDeck"
                  input={{ oracleDeckId: extra.id }}
                  icon={Trash2}
                  label={t('Delete {name}', { name: extra.name })}
                  ask={{
                    title: t('Delete {name}?', { name: extra.name }),
                    body: t('The log keeps the words of what was drawn from it.'),
                    action: t('Delete'),
                  }}
                />
              </Row>
            ))}
          </Section>
        )}
      </Stack>
      {file && <ImportDeckDialog file={file} onClose={() => setFile(undefined)} />}
    </Dialog>
  )
}
