import { Sparkles } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntities, useIsGm } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { TextField } from '~/ui/Field'
import { Switch } from '~/ui/Switch'

const SPREADS = [1, 2, 3, 4, 5]

export function OracleDialog({ onClose }: PanelProps) {
  const isGm = useIsGm()
  const [asking, setAsking, clear] = useDraft('oracle', { question: '', count: 1, private: false })
  const extras = useEntities('OracleDeck')
  const [oracleDeckId, setOracleDeckId] = useState('')
  const own = useMove('askOracle')
  const extra = useMove('askOracleDeck')
  const { errorOf, isPending } = oracleDeckId ? extra : own
  async function submit() {
    if (!(await (oracleDeckId ? extra.run({ ...asking, oracleDeckId }) : own.run(asking))).ok) return
    clear()
    showOnStage()
  }
  return (
    <Dialog
      title={t('Ask the oracle')}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" variant="primary" icon={Sparkles} isPending={isPending}>
          {t('Ask')}
        </Button>
      }
    >
      <TextField
        autoFocus
        label={t('Your question')}
        placeholder={t('Who sent the parcel?')}
        description={t('The answer is a prompt, drawn as from a whole deck. No card moves.')}
        value={asking.question}
        onChange={(question) => setAsking({ ...asking, question })}
        error={errorOf('question')}
      />
      {extras.length > 0 && (
        <Choices
          label={t('Deck')}
          value={oracleDeckId}
          onChange={setOracleDeckId}
          options={[
            { value: '', label: t('The campaign’s') },
            ...extras.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      <Choices
        label={t('Cards in the spread')}
        value={asking.count}
        onChange={(count) => setAsking({ ...asking, count })}
        options={SPREADS.map((value) => ({ value, label: value }))}
      />
      {isGm && (
        <Switch
          label={t('In private')}
          value={asking.private}
          onChange={(value) => setAsking({ ...asking, private: value })}
        />
      )}
    </Dialog>
  )
}
