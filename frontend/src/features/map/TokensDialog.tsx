import { Flag } from 'lucide-react'
import { useState } from 'react'

import { useAction } from '~/api/useAction'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { useChoices } from '~/table/forms/useChoice'
import type { PanelProps } from '~/table/game'
import type { Character } from '~/table/live/entities'
import { useEntity, useIsGm } from '~/table/live/hooks'
import { useLookUp, WithLookedUp } from '~/table/live/lookUp'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel, useBinderPage } from '~/table/navigation'
import { MultipleChoices } from '~/ui/Choices'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { useMapAsOpened, useMapOnStage } from './looking'
import { placeSides, usePlaceable } from './placing'

const choicesOf = (characters: Character[]) =>
  characters.map(({ id, name, secret }) => ({ value: id, label: secret ? t('{name} (secret)', { name }) : name }))

/** Puts several characters on the map at once. The party is chosen to begin with. */
export default function TokensDialog(props: PanelProps) {
  // A map that is being prepared offers the cast of its scene, and of the one that is open in the binder.
  const isPreparing = !!useMapOnStage()?.secret
  return (
    <WithLookedUp value={isPreparing}>
      <TokensForm {...props} />
    </WithLookedUp>
  )
}

function TokensForm({ onClose }: PanelProps) {
  const { map, obstacle } = useMapAsOpened()
  const own = useEntity('Scene', map?.sceneId)
  const open = useEntity('Scene', useBinderPage())
  useLookUp(map?.secret ? [map.sceneId, ...(own?.castIds ?? []), ...(open?.castIds ?? [])] : [])
  const isGm = useIsGm()
  const placeable = usePlaceable(map)
  const party = placeable.filter((character) => character.seatId)
  const others = placeable.filter((character) => !character.seatId)
  const [chosen, setChosen] = useState(() => party.filter(({ presence }) => presence === 'PRESENT').map(({ id }) => id))
  const [hidden, setHidden] = useState(false)
  const place = useAction(placeSides)
  const { chosen: wanted, dropped } = useChoices(chosen, placeable)
  if (!map) return <GoneDialog onClose={onClose} />

  return (
    <FormDialog
      title={t('Add tokens')}
      offer={{ on: map, move: 'placeToken', ended: obstacle }}
      obstacle={obstacle}
      remark={dropped}
      refusal={wanted.length ? null : t('Choose someone first.')}
      action={t('Put on the map')}
      otherActions={
        <MoveButton on={map} move="placeMarker" icon={Flag} onPress={() => openPanel('marker')}>
          {t('A marker instead')}
        </MoveButton>
      }
      isPending={place.isPending}
      onSubmit={() => place.run(map, wanted, hidden)}
      onClose={onClose}
    >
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
    </FormDialog>
  )
}
