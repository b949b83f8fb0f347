import { Lock, PencilLine } from 'lucide-react'

import { t } from '~/i18n'
import { MoveButton } from '~/table/moves/MoveButton'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'

import { type Sheet, useBeyondTable, useNameOf } from '../entities'
import { lockQuestion } from './lock'

/** For the owner of tropes that can still change: when they will lock, and a late joiner's way to lock them. */
export function LockNotice({ sheet }: { sheet: Sheet }) {
  const name = useNameOf(sheet.characterId)
  const gameBegun = useBeyondTable()?.gameBegun
  if (sheet.tropeStage === 'DRAFT') {
    return (
      <Notice icon={PencilLine}>
        {t('This is a draft. They cannot roll until their tropes are written and ranked.')}
      </Notice>
    )
  }
  if (!sheet.lockWarning) return null
  return (
    <Notice tone="warn" icon={Lock}>
      <Stack gap={2} align="start">
        <p>{sheet.lockWarning}</p>
        {gameBegun && (
          <MoveButton
            on={sheet}
            move="bringIntoPlay"
            input={{ characterId: sheet.characterId }}
            size="sm"
            ask={lockQuestion(name)}
          >
            {t('Bring into play')}
          </MoveButton>
        )}
      </Stack>
    </Notice>
  )
}
