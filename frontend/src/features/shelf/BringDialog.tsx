import { Library } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import type { PanelProps } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { showOnStage } from '~/table/navigation'
import { Choices } from '~/ui/Choices'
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
  if (!chosenId && elsewhere?.[0]) setChosenId(elsewhere[0].id)
  const chosen = elsewhere?.find(({ id }) => id === chosenId)

  function choose(characterId?: string) {
    setChosenId(characterId)
    reload()
  }

  return (
    <FormDialog
      title={t('Bring a character')}
      offer={{ on: table, move: 'bringCharacter' }}
      refusal={chosen ? null : t('Choose someone first.')}
      action={t('Ask the GM')}
      otherActions={<AddFromFile onAdded={choose} />}
      isPending={bring.isPending}
      onSubmit={() => bring.run({ characterId: chosenId ?? '' })}
      onDone={({ id }) => showOnStage(id)}
      onClose={onClose}
    >
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!elsewhere && !error && <Loading />}
      {elsewhere?.length === 0 && (
        <EmptyState icon={Library} title={t('Nobody to bring yet')}>
          {t('Your characters from other campaigns of this game appear here. Or add one from a file.')}
        </EmptyState>
      )}
      {!!elsewhere?.length && (
        <Stack gap={4}>
          <Choices
            label={t('From your shelf')}
            look="cards"
            options={elsewhere.map((each) => ({ value: each.id, label: each.name, description: whereabouts(each) }))}
            value={chosenId}
            onChange={setChosenId}
          />
          {chosen && <ShelvedSummary characterId={chosen.id} />}
          <Hint>{t('A copy arrives once the GM admits it, with its sheet and no cards, Hero Points or bruises.')}</Hint>
        </Stack>
      )}
    </FormDialog>
  )
}
