import { RotateCcw, Trash2 } from 'lucide-react'

import { PictureButton } from '~/features/pictures/PictureButton'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useEntity } from '~/table/live/hooks'
import { makeMove, refusalOf, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { TextArea, TextField } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import { CardArt } from '../cards/CardArt'
import type { Face } from '../cards/faces'
import { cardName } from '../cards/words'
import styles from './CardEditor.module.css'

export function CardEditor({ face, isRemoved, onClose }: { face: Face; isRemoved: boolean; onClose: () => void }) {
  const deck = useEntity('Deck', 'deck')
  const title = useRewrite(`card:${face.key}:title`, face.title, ' / ')
  const upright = useRewrite(`card:${face.key}:upright`, face.uprightReading)
  const reversed = useRewrite(`card:${face.key}:reversed`, face.reversedReading)
  const { run, isPending, errorOf } = useMove('rewordCard')
  const [cardKey, name] = [face.key, cardName(face)]
  const shown = { ...face, title: title.text, uprightReading: upright.text, reversedReading: reversed.text }
  // Only what was typed is sent, so that a change made elsewhere to another part is not overwritten.
  const typed = { title: title.change, uprightReading: upright.change, reversedReading: reversed.change }
  const were = { titleWas: title.was, uprightReadingWas: upright.was, reversedReadingWas: reversed.was }
  const clear = () => [title, upright, reversed].forEach((part) => part.clear())
  const finish = () => {
    clear()
    onClose()
  }
  return (
    <FormDialog
      title={name}
      size="lg"
      offer={{ on: deck, move: 'rewordCard' }}
      obstacle={isRemoved && t('This card has been taken out of the deck.')}
      action={t('Save the words')}
      otherActions={<Button onPress={finish}>{t('Cancel')}</Button>}
      isPending={isPending}
      drafts={[{ clear }]}
      onSubmit={() => run({ cardKey, ...typed, ...were })}
      onClose={onClose}
    >
      <div className={styles.editor}>
        <CardArt face={shown} size="fill" />
        <Stack className={styles.picture} align="start">
          <PictureButton
            refusal={refusalOf(deck, 'setCardPicture')}
            onUploaded={({ id }) => makeMove('setCardPicture', { cardKey, pictureId: id })}
          >
            {t('Use my picture')}
          </PictureButton>
          {face.frameUrl && (
            <MoveButton on={deck} move="setCardPicture" input={{ cardKey, pictureId: null }} variant="quiet" size="sm">
              {t('Use the built-in one')}
            </MoveButton>
          )}
          <Hint>{t('It is cropped to 5 by 7, and changes at once.')}</Hint>
        </Stack>
        <Stack className={styles.words} gap={3}>
          <TextField label={t('Title')} {...title.field} error={errorOf('title')} />
          {title.conflict}
          <TextArea label={t('Upright reading')} {...upright.field} error={errorOf('uprightReading')} />
          {upright.conflict}
          <TextArea label={t('Reversed reading')} {...reversed.field} error={errorOf('reversedReading')} />
          {reversed.conflict}
          <Hint>{t('A part that you leave empty gets its built-in words back.')}</Hint>
          <Row>
            {face.edited && (
              <MoveButton
                on={deck}
                move="restoreCard"
                input={{ cardKey }}
                icon={RotateCcw}
                size="sm"
                ask={{
                  title: t('Restore the {name}?', { name }),
                  body: t('The built-in words and picture replace yours.'),
                  action: t('Restore'),
                }}
                onDone={clear}
              >
                {t('Restore the card')}
              </MoveButton>
            )}
            {face.added && (
              <MoveButton
                on={deck}
                move="removeCardFromDeck"
                input={{ cardKey }}
                icon={Trash2}
                size="sm"
                variant="danger"
                onDone={onClose}
              >
                {t('Take it out of the deck')}
              </MoveButton>
            )}
          </Row>
        </Stack>
      </div>
    </FormDialog>
  )
}
