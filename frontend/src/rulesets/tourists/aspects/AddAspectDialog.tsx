import { t } from '~/i18n'
import { useOpenedAsGm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { offers, useMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Notice } from '~/ui/Notice'
import { Switch } from '~/ui/Switch'

import { useHolders } from './holders'
import { WriteAspectDialog } from './WriteAspectDialog'

export function AddAspectDialog({ subjectId = '', onClose }: PanelProps) {
  const move = useMove('addAspect')
  const writables = useHolders().map(({ writable }) => writable)
  const anywhere = writables.find((writable) => offers(writable, 'addAspect'))
  const isGm = useOpenedAsGm()
  const [secret, setSecret, clear] = useDraft('secretAspect', false)
  const notSecret = move.errorOf('secret')
  return (
    <WriteAspectDialog
      title={t('A new Aspect')}
      draftKey={`aspect:${subjectId}`}
      initial={{ text: '', holderId: subjectId, kind: 'PLAIN' }}
      mayHold={({ writable }) => offers(writable, 'addAspect')}
      offer={(holder) => ({ on: holder?.writable ?? anywhere, move: 'addAspect' })}
      move={move}
      drafts={[{ clear }]}
      onSubmit={(aspect) => move.run({ ...aspect, secret })}
      onClose={onClose}
    >
      {(holder) =>
        (secret || (isGm && holder?.kind !== 'PC')) && (
          <>
            <Switch
              label={t('Keep it secret')}
              description={t('The players learn of it when you reveal it, or play a card on it.')}
              value={secret}
              onChange={setSecret}
            />
            {notSecret && secret && holder?.kind === 'PC' && <Notice tone="danger">{notSecret}</Notice>}
          </>
        )
      }
    </WriteAspectDialog>
  )
}
