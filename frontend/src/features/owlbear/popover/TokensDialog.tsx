import OBR, { type Image } from '@owlbear-rodeo/sdk'
import { Link2, MapIcon } from 'lucide-react'
import { useEffect, useState } from 'react'

import { locale, t } from '~/i18n'
import { useEntities } from '~/table/live/hooks'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Select } from '~/ui/Field'
import { Section } from '~/ui/Layout'
import { Hint } from '~/ui/Text'
import { toast } from '~/ui/toast'

import { useRoom } from '../room'
import { readTies, TIE_KEY, tieTo } from '../ties'

const NOBODY = ''

/** A token's label on the map, or else the name of its picture. */
const nameOf = (token: Image) => token.text.plainText.trim() || token.name

const isSameName = (a: string, b: string) => a.localeCompare(b, locale, { sensitivity: 'base' }) === 0

/** Takes the character's id for each token's id. */
async function tie(choices: [string, string][]) {
  const ties = new Map(await Promise.all(choices.map(async ([id, to]) => [id, to && (await tieTo(to))] as const)))
  try {
    await OBR.scene.items.updateItems([...ties.keys()], (tokens) => {
      for (const { id, metadata } of tokens) {
        if (ties.get(id)) metadata[TIE_KEY] = ties.get(id)
        else Reflect.deleteProperty(metadata, TIE_KEY)
      }
    })
  } catch {
    toast(t('Owlbear did not save that. Try again.'), { tone: 'danger' })
  }
}

/** The ids of what is selected on Owlbear's map. */
function useSelection() {
  const [selection, setSelection] = useState<string[]>()
  useEffect(() => {
    OBR.player.getSelection().then(setSelection, () => undefined)
    return OBR.player.onChange((player) => setSelection(player.selection))
  }, [])
  return selection ?? []
}

export function TokensDialog({ onClose }: { onClose: () => void }) {
  const { hasScene, images } = useRoom()
  const characters = useEntities('Character')
  const selection = useSelection()
  const [ties, setTies] = useState<ReadonlyMap<string, string>>()
  useEffect(() => {
    let isWanted = true
    const ids = characters.map(({ id }) => id)
    void readTies(images, ids).then((found) => isWanted && setTies(found))
    return () => {
      isWanted = false
    }
  }, [images, characters])

  const tokens = images
    .filter(({ id, layer }) => layer === 'CHARACTER' || ties?.has(id) || (layer !== 'MAP' && selection.includes(id)))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), locale, { numeric: true }))
  const inStory = characters.filter(({ presence }) => presence !== 'RETIRED')
  // Only where there is no doubt: one untied token and one character with that name.
  const namesakes = tokens.flatMap((token): [string, string][] => {
    const [match, another] = inStory.filter(({ name }) => isSameName(name, nameOf(token)))
    const isAlone = tokens.filter((other) => isSameName(nameOf(other), nameOf(token))).length === 1
    return ties && !(TIE_KEY in token.metadata) && match && !another && isAlone ? [[token.id, match.id]] : []
  })

  function list(title: string, listed: Image[]) {
    if (!listed.length) return null
    return (
      <Section title={title}>
        {listed.map((token) => (
          <Select
            key={token.id}
            label={nameOf(token)}
            value={ties?.get(token.id) ?? NOBODY}
            onChange={(characterId) => void tie([[token.id, characterId]])}
            options={[
              { value: NOBODY, label: t('No character') },
              ...characters
                .filter((character) => inStory.includes(character) || character.id === ties?.get(token.id))
                .map(({ id, name, secret }) => ({ value: id, label: secret ? t('{name} (secret)', { name }) : name })),
            ]}
          />
        ))}
      </Section>
    )
  }

  const selected = tokens.filter(({ id }) => selection.includes(id))
  const others = tokens.filter(({ id }) => !selection.includes(id))
  const byName = namesakes.length > 0 && (
    <Button icon={Link2} onPress={() => void tie(namesakes)}>
      {t('{count, plural, one {Tie # token by its name} other {Tie # tokens by their names}}', {
        count: namesakes.length,
      })}
    </Button>
  )
  return (
    <Dialog title={t('Tokens')} onClose={onClose}>
      {tokens.length ? (
        <Hint>{t('A token wears the health of its character. Players see only the health that they see in NDT.')}</Hint>
      ) : (
        <EmptyState icon={MapIcon} title={hasScene ? t('This scene has no characters') : t('No scene is open')}>
          {hasScene ? t('Put a token on the map in Owlbear.') : t('Open a scene in Owlbear to tie its tokens.')}
        </EmptyState>
      )}
      {byName}
      {list(t('Selected on the map'), selected)}
      {list(t('In this scene'), others)}
    </Dialog>
  )
}
