import { useState } from 'react'
import { Button, ToggleButton, ToggleButtonGroup } from 'react-aria-components'

import { t } from '~/i18n'
import { toast } from '~/ui/toast'

import { CardPicture } from '../cards/CardArt'
import type { Face } from '../cards/faces'
import { SuitSign } from '../cards/SuitSign'
import { cardName, roman, shortName } from '../cards/words'
import { groupsOf } from '../deck/groups'
import styles from './CardPad.module.css'

interface CardPadProps {
  faces: readonly Face[]
  refusalOf: (face: Face) => string | null
  onPick: (face: Face) => void
}

/** Names any card in two presses: its suit, then its figure. */
export function CardPad({ faces, refusalOf, onPick }: CardPadProps) {
  const [open, setOpen] = useState('ROCK')
  const groups = groupsOf(faces)
  const group = groups.find(({ id }) => id === open)
  return (
    <>
      <ToggleButtonGroup
        className={styles.suits}
        aria-label={t('Suit')}
        disallowEmptySelection
        selectedKeys={[open]}
        onSelectionChange={([id]) => setOpen(String(id))}
      >
        {groups.map(({ id, suit, name }) => (
          <ToggleButton key={id} id={id} data-suit={suit}>
            <span aria-hidden>{suit ? <SuitSign suit={suit} decorative /> : roman(21)}</span>
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <div className={group?.suit ? styles.figures : styles.numerals}>
        {group?.faces.map((face) => {
          const refusal = refusalOf(face)
          return (
            <Button
              key={face.key}
              aria-label={cardName(face)}
              data-excuse={face.excuse || undefined}
              onPress={() => (refusal ? toast(refusal) : onPick(face))}
              render={(dom) => <button {...dom} {...(refusal && { 'aria-disabled': true })} />}
            >
              {face.suit && <CardPicture face={face} />}
              {shortName(face)}
            </Button>
          )
        })}
      </div>
    </>
  )
}
