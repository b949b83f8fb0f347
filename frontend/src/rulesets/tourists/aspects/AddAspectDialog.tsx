import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { offers, useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Switch } from '~/ui/Switch'

import { useHolders } from './holders'
import { WriteAspectDialog } from './WriteAspectDialog'

export function AddAspectDialog({ subjectId = '', onClose }: PanelProps) {
  const move = useMove('addAspect')
  const holders = useHolders()
  const [secret, setSecret, clear] = useDraft('secretAspect', false)
  const isPc = (holderId?: string) => holders.some(({ id, kind }) => id === holderId && kind === 'PC')
  return (
    <WriteAspectDialog
      title={t('A new Aspect')}
      draftKey={`aspect:${subjectId}`}
      initial={{ text: '', holderId: subjectId, kind: 'PLAIN' }}
      mayHold={({ writable }) => offers(writable, 'addAspect')}
      move={move}
      onSubmit={(aspect) => move.run({ ...aspect, secret: secret && !isPc(aspect.holderId) })}
      onDone={clear}
      onClose={onClose}
    >
      {(holder) =>
        !isPc(holder?.id) && (
          <Switch
            label={t('Keep it secret')}
            description={t('The players learn of it when you reveal it, or play a card on it.')}
            value={secret}
            onChange={setSecret}
          />
        )
      }
    </WriteAspectDialog>
  )
}
