import type { Character } from '~/table/live/entities'
import { Row, Stack } from '~/ui/Layout'
import { Disclosure } from '~/ui/Disclosure'
import { t } from '~/i18n'

import { type ListKind, useSheet } from '../entities'
import { HealthRow } from '../health/Health'
import { TropeLines } from '../tropes/TropeCards'
import { Items, useList } from './Lists'
import { LIST_KINDS, listWords } from './parts'
import styles from './sheet.module.css'
import { Backstory, Familiar, Identity } from './Texts'

/** All of a sheet that bears on a roll, in one narrow column. */
export function SheetGlance({ character, withoutTropes }: { character: Character; withoutTropes?: boolean }) {
  const sheet = useSheet(character.id)
  if (!sheet) return null
  return (
    <Stack className={styles.glance}>
      {!withoutTropes && (
        <>
          <Row>
            <HealthRow character={character} />
          </Row>
          <TropeLines tropes={sheet.tropes} />
        </>
      )}
      {sheet.sheetStyle === 'FULL' && (
        <>
          <Identity characterId={character.id} />
          <ListsAtAGlance characterId={character.id} />
          <Familiar characterId={character.id} />
          <Disclosure title={t('Their backstory')}>
            <Backstory characterId={character.id} />
          </Disclosure>
        </>
      )}
    </Stack>
  )
}

export function ListsAtAGlance({ characterId }: { characterId: string }) {
  return LIST_KINDS.map((kind) => <List key={kind} characterId={characterId} kind={kind} />)
}

function List({ characterId, kind }: { characterId: string; kind: ListKind }) {
  const items = useList(characterId, kind)?.sheetItems
  if (!items?.length) return null
  return (
    <div className={styles.glance}>
      <p className={styles.subhead}>{listWords(kind).title}</p>
      <Items items={items} />
    </div>
  )
}
