import { Flag } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useIsGm } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { MultipleChoices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { useMapOnStage } from './looking'
import { placeSides, usePlaceable } from './placing'

const choicesOf = (characters: Character[]) =>
  characters.map(({ id, name, secret }) => ({ value: id, label: secret ? t('{name} (secret)', { name }) : name }))

/** Puts several characters on the map at once. The party is chosen to begin with. */
export default function TokensDialog({ onClose }: PanelProps) {
  const map = useMapOnStage()
  const isGm = useIsGm()
  const placeable = usePlaceable(map)
  const party = placeable.filter((character) => character.seatId)
  const others = placeable.filter((character) => !character.seatId)
  const [chosen, setChosen] = useState(() => party.filter(({ presence }) => presence === 'PRESENT').map(({ id }) => id))
  const [hidden, setHidden] = useState(false)
  const [isPending, setPending] = useState(false)
  if (!map) return null
  const wanted = placeable.filter(({ id }) => chosen.includes(id))

  const place = async () => {
    if (isPending) return
    setPending(true)
    if (await placeSides(map, wanted, hidden)) onClose()
    else setPending(false)
  }

  const footer = (
    <>
      <MoveButton on={map} move="placeMarker" icon={Flag} onPress={() => openPanel('marker')}>
        {t('A marker instead')}
      </MoveButton>
      <Button
        type="submit"
        variant="primary"
        isPending={isPending}
        refusal={wanted.length || isPending ? null : t('Choose someone first.')}
      >
        {t('Put on the map')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('Add tokens')} onClose={onClose} onSubmit={place} footer={footer}>
      {placeable.length === 0 && (
        <Hint>{t('Every character is on this map. A marker can stand for anything else.')}</Hint>
      )}
      {party.length > 0 && (
        <MultipleChoices label={t('The party')} options={choicesOf(party)} value={chosen} onChange={setChosen} />
      )}
      {others.length > 0 && (
        <MultipleChoices
          label={t('The GM’s characters')}
          options={choicesOf(others)}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {isGm && placeable.length > 0 && (
        <Switch label={t('Hidden from the players')} value={hidden} onChange={setHidden} />
      )}
    </Dialog>
  )
}
