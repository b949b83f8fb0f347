import { t } from '~/i18n'
import { discard, idOf } from '~/table/moves/outbox'
import { useOutbox } from '~/table/moves/pending'
import { textOf } from '~/table/text/saves'
import { Button } from '~/ui/Button'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Prose } from '~/ui/Text'

import type { Sheet } from '../entities'

/** Words that were being typed when the tropes locked. They stay in view until their author discards them. */
export function LateTropes({ sheet }: { sheet: Sheet }) {
  const late = useOutbox().filter(
    ({ name, input, refusal }) => name === 'writeTrope' && input.characterId === sheet.characterId && refusal,
  )
  if (sheet.tropeStage !== 'LOCKED' || late.length === 0) return null
  return (
    <Notice tone="danger">
      <Stack gap={2} align="start">
        <p>{t('The tropes locked before these words were saved:')}</p>
        {late.map((save) => (
          <Prose key={idOf(save)}>{textOf(save)}</Prose>
        ))}
        <Button size="sm" onPress={() => late.forEach(discard)}>
          {t('Discard')}
        </Button>
      </Stack>
    </Notice>
  )
}
