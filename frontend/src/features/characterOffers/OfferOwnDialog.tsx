import { Library } from 'lucide-react'
import { useState } from 'react'

import { AddFromFile } from '~/features/shelf/AddFromFile'
import { ShelvedSummary } from '~/features/shelf/Summary'
import { useShelf } from '~/features/shelf/useShelf'
import { whereabouts } from '~/features/shelf/whereabouts'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import { useTable } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { openPanel } from '~/table/navigation'
import { Choices } from '~/ui/Choices'
import { EmptyState } from '~/ui/EmptyState'
import { TextField } from '~/ui/Field'
import { Loading } from '~/ui/Loading'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

export default function OfferOwnDialog({ onClose }: PanelProps) {
  const table = useTable()
  const { characters, error, reload } = useShelf(table.ruleset)
  const [chosenId, setChosenId] = useState<string>()
  const form = useForm('offerCharacter', { pitch: '' })
  const offer = useMove('offerCharacter')
  if (!chosenId && characters?.[0]) setChosenId(characters[0].id)
  const chosen = characters?.find(({ id }) => id === chosenId)

  function choose(characterId?: string) {
    setChosenId(characterId)
    reload()
  }

  return (
    <FormDialog
      title={t('Offer one of my own')}
      offer={{ on: table, move: 'offerCharacter' }}
      refusal={chosen ? null : t('Choose someone first.')}
      action={t('Offer a copy')}
      otherActions={<AddFromFile onAdded={choose} />}
      isPending={offer.isPending}
      drafts={[form]}
      onSubmit={() => offer.run({ characterId: chosenId ?? '', pitch: form.values.pitch })}
      onDone={() => openPanel('characterOffers')}
      onClose={onClose}
    >
      {error && <Notice tone="danger">{error.message}</Notice>}
      {!characters && !error && <Loading />}
      {characters?.length === 0 && <EmptyState icon={Library} title={t('Your shelf has no character for this game')} />}
      {!!characters?.length && (
        <>
          <Choices
            label={t('From your shelf')}
            look="cards"
            options={characters.map((each) => ({ value: each.id, label: each.name, description: whereabouts(each) }))}
            value={chosenId}
            onChange={setChosenId}
          />
          {chosen && <ShelvedSummary characterId={chosen.id} />}
          <TextField label={t('Who they are, in a line')} error={offer.errorOf('pitch')} {...form.field('pitch')} />
        </>
      )}
      <Hint>
        {t(
          'To write a new one, press your name in the top bar and take a player’s seat too. The characters that you make there are on your shelf.',
        )}
      </Hint>
    </FormDialog>
  )
}
