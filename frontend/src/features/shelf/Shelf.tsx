import { useState } from 'react'

import { aboutOf } from '~/app/rulesets'
import { t } from '~/i18n'
import { Avatar } from '~/ui/Avatar'
import { Grid, Section } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Hint } from '~/ui/Text'

import { AddFromFile } from './AddFromFile'
import styles from './Shelf.module.css'
import { ShelvedDialog } from './ShelvedDialog'
import { type Shelved, useShelf } from './useShelf'
import { whereabouts } from './whereabouts'

export default function Shelf() {
  const { characters, error, reload } = useShelf()
  const [openId, setOpenId] = useState<string>()
  const open = characters?.find(({ id }) => id === openId)
  return (
    <Section level={2} title={t('My characters')} actions={<AddFromFile onAdded={reload} />}>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {characters?.length === 0 && (
        <Hint>{t('Every character that you make is kept here, also when their campaign is over.')}</Hint>
      )}
      {!!characters?.length && (
        <Grid as="ul" min="17rem">
          {characters.map((character) => (
            <li key={character.id}>
              <ShelvedCard character={character} onPress={() => setOpenId(character.id)} />
            </li>
          ))}
        </Grid>
      )}
      {open && <ShelvedDialog character={open} onClose={() => setOpenId(undefined)} onRemoved={reload} />}
    </Section>
  )
}

function ShelvedCard({ character, onPress }: { character: Shelved; onPress: () => void }) {
  return (
    <button type="button" className={styles.card} onClick={onPress}>
      <Avatar name={character.name} pictureUrl={character.portraitUrl} size="lg" />
      <span className={styles.words}>
        <bdi className={styles.name}>{character.name}</bdi>
        <span className={styles.note}>{aboutOf(character.ruleset)?.title() ?? character.ruleset}</span>
        <span className={styles.note}>{whereabouts(character)}</span>
      </span>
    </button>
  )
}
