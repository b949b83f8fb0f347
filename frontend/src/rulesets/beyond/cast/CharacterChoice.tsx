import type { Character } from '~/table/live/entities'
import { Choices } from '~/ui/Choices'
import { Select } from '~/ui/Field'

const MOST_CHIPS = 5

interface CharacterChoiceProps {
  label: string
  among: { character: Character; refusal?: string }[]
  value: string
  onChange: (characterId: string) => void
}

/** Absent when there is nobody to choose but the one who is chosen. */
export function CharacterChoice({ among, ...field }: CharacterChoiceProps) {
  if (among.every(({ character }) => character.id === field.value)) return null
  const options = among.map(({ character, refusal }) => ({
    value: character.id,
    label: character.name,
    refusal,
    isDisabled: !!refusal,
  }))
  return among.length > MOST_CHIPS ? <Select {...field} options={options} /> : <Choices {...field} options={options} />
}
