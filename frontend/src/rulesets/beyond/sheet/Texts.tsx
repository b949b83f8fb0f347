import { t } from '~/i18n'
import { SheetText, useSheetTexts } from '~/table/text/SheetText'
import { Grid, Section } from '~/ui/Layout'
import { Prose } from '~/ui/Text'

import { GameTerm } from '../terms'
import { backstory, familiar, identity, type TextPart } from './parts'
import styles from './sheet.module.css'

interface TextsProps {
  characterId: string
  isEditing?: boolean
}

function useWritten(characterId: string, parts: TextPart[]) {
  const texts = useSheetTexts(characterId)
  return parts.flatMap((part) => {
    const text = texts?.[part.field]?.text.trim()
    return text ? [{ ...part, text }] : []
  })
}

export function Identity({ characterId, isEditing }: TextsProps) {
  const written = useWritten(characterId, identity())
  if (isEditing) {
    return (
      <Grid min="15rem">
        {identity().map((part) => (
          <SheetText key={part.field} characterId={characterId} rows={1} {...part} />
        ))}
      </Grid>
    )
  }
  if (!written.length) return null
  return (
    <dl className={styles.identity}>
      {written.map(({ field, label, text }) => (
        <div key={field}>
          <dt>{label}</dt>
          <dd>
            <bdi>{text}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  )
}

export function Backstory({ characterId, isEditing }: TextsProps) {
  const written = useWritten(characterId, backstory())
  if (!isEditing && !written.length) return null
  return (
    <Section title={t('Backstory')}>
      {isEditing
        ? backstory().map((part) => <SheetText key={part.field} characterId={characterId} {...part} />)
        : written.map(({ field, label, text }) => (
            <div key={field}>
              <h4 className={styles.subhead}>{label}</h4>
              <Prose>{text}</Prose>
            </div>
          ))}
    </Section>
  )
}

export function Familiar({ characterId, isEditing }: TextsProps) {
  const written = useWritten(characterId, familiar())
  if (!isEditing && !written.length) return null
  return (
    <Section title={<GameTerm of="familiar" />} className={styles.part}>
      {isEditing ? (
        familiar().map((part, index) => (
          <SheetText key={part.field} characterId={characterId} rows={index + 1} {...part} />
        ))
      ) : (
        <p>
          {written.map(({ field, text }) => (
            <bdi key={field} className={field === 'familiar' ? styles.itemNote : styles.itemName}>
              {text}
            </bdi>
          ))}
        </p>
      )}
    </Section>
  )
}
