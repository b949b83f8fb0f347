import { Library } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Stack } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { AddFromFile } from './AddFromFile'
import { ShelvedSummary } from './Summary'
import { useShelf } from './useShelf'
import { whereabouts } from './whereabouts'

export default function BringDialog({ onClose }: PanelProps) {
  const table = useTable()
  const { characters, error, reload } = useShelf(table.ruleset)
  const [chosenId, setChosenId] = useState<string>()
  const bring = useMove('bringCharacter')
  const elsewhere = characters?.filter(({ campaignId }) => campaignId !== table.id)
  const chosen = elsewhere?.find(({ id }) => id === chosenId) ?? elsewhere?.[0]

  async function ask() {
    const answer = chosen && (await bring.run({ characterId: chosen.id }))
    if (answer?.ok) showOnStage(answer.data.id)
  }

  function choose(characterId?: string) {
    setChosenId(characterId)
    reload()
  }

  const footer = (
    <>
      <AddFromFile onAdded={choose} />
      {chosen && (
        <Button variant="primary" isPending={bring.isPending} onPress={ask}>
          {t('Ask the GM')}
        </Button>
      )}
    </>
  )
  return (
    <Dialog title={t('Bring a character')} onClose={onClose} footer={footer}>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!elsewhere && !error && <Loading />}
      {elsewhere?.length === 0 && (
        <EmptyState icon={Library} title={t('Nobody to bring yet')}>
          {t('Your characters from other campaigns of this game appear here. Or add one from a file.')}
        </EmptyState>
      )}
      {elsewhere && chosen && (
        <Stack gap={4}>
          <Choices
            label={t('From your shelf')}
            look="cards"
            options={elsewhere.map((each) => ({ value: each.id, label: each.name, description: whereabouts(each) }))}
            value={chosen.id}
            onChange={setChosenId}
          />
          <ShelvedSummary characterId={chosen.id} />
          <Hint>{t('A copy arrives once the GM admits it, with its sheet and no cards, Hero Points or bruises.')}</Hint>
        </Stack>
      )}
    </Dialog>
  )
}
