import { Plus, Trash2 } from 'lucide-react'
import { Button as Pressable } from 'react-aria-components'

import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { openForm } from '~/table/forms/openForm'
import { useForm } from '~/table/forms/useForm'
import { useRevision } from '~/table/forms/useRevision'
import { useSubject } from '~/table/forms/useSubject'
import { useEntity } from '~/table/live/hooks'
import { makeMove, offers, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { EarlierText } from '~/table/text/EarlierText'
import { TextArea, TextField } from '~/ui/Field'
import { Row, Section } from '~/ui/Layout'
import { ReorderList } from '~/ui/ReorderList'
import { Hint } from '~/ui/Text'

import type { ListKind, SheetList } from '../entities'
import { listWords } from './parts'
import styles from './sheet.module.css'

type Item = SheetList['sheetItems'][number]

export const useList = (characterId: string, kind: ListKind) =>
  useEntity('SheetList', `${kind.toLowerCase()}:${characterId}`)

const Words = ({ item }: { item: Item }) => (
  <>
    <bdi className={styles.itemName}>{item.name}</bdi> {item.note && <bdi className={styles.itemNote}>{item.note}</bdi>}
  </>
)

export function Items({ items }: { items: readonly Item[] }) {
  return (
    <ul className={styles.items}>
      {items.map((item) => (
        <li key={item.id}>
          <Words item={item} />
        </li>
      ))}
    </ul>
  )
}

/** One of a sheet's four lists. Its owner can always add to it, and rewords and reorders it while editing. */
export function ListSection({
  characterId,
  kind,
  isEditing,
}: {
  characterId: string
  kind: ListKind
  isEditing?: boolean
}) {
  const list = useList(characterId, kind)
  if (!list || (!list.sheetItems.length && !offers(list, 'addSheetItem'))) return null
  const { title, add } = listWords(kind)
  const items = list.sheetItems
  const edit = (item?: Item) => openForm((onClose) => <ItemDialog opened={list} {...{ item, onClose }} />)
  return (
    <Section
      title={title}
      className={items.length ? styles.part : styles.blank}
      actions={<MoveButton on={list} move="addSheetItem" size="sm" icon={Plus} label={add} onPress={() => edit()} />}
    >
      {!items.length ? (
        <Hint>{t('None yet.')}</Hint>
      ) : isEditing && offers(list, 'moveSheetItem') ? (
        <ReorderList
          label={title}
          items={items}
          nameOf={(item) => item.name}
          onReorder={(_, item, position) => makeMove('moveSheetItem', { itemId: item.id, position })}
        >
          {(item) => (
            <Pressable className={styles.editable} onPress={() => edit(item)}>
              <span className="visually-hidden">{t('Edit')} </span>
              <Words item={item} />
            </Pressable>
          )}
        </ReorderList>
      ) : (
        <Items items={items} />
      )}
    </Section>
  )
}

function ItemDialog({ opened, item, onClose }: { opened: SheetList; item?: Item; onClose: () => void }) {
  const list = useSubject('SheetList', opened.id) ?? opened
  const removed =
    item && !list.sheetItems.some(({ id }) => id === item.id)
      ? t('{name} has been removed from the sheet.', { name: item.name })
      : undefined
  const form = useForm(
    `item:${item?.id ?? list.id}`,
    { name: item?.name ?? '', note: item?.note ?? '' },
    item?.revision,
  )
  const [add, edit] = [useMove('addSheetItem'), useMove('editSheetItem')]
  const { revision, heed, conflict } = useRevision(form.beganAt)
  const move = item ? edit : add
  const { characterId, listKind } = list
  return (
    <FormDialog
      size="sm"
      title={item ? t('Edit {name}', { name: item.name }) : listWords(listKind).add}
      offer={{ on: list, move: item ? 'editSheetItem' : 'addSheetItem', ended: removed }}
      obstacle={removed}
      action={item ? t('Save') : t('Add')}
      isPending={move.isPending}
      drafts={[form]}
      onSubmit={() =>
        item
          ? edit.run({ itemId: item.id, revision, ...form.values }).then(heed)
          : add.run({ characterId, listKind, ...form.values })
      }
      onClose={onClose}
      otherActions={
        item && (
          <MoveButton
            on={list}
            move="removeSheetItem"
            input={{ itemId: item.id }}
            variant="danger"
            icon={Trash2}
            ask={{ title: t('Remove {name}?', { name: item.name }), action: t('Remove'), danger: true }}
            onDone={onClose}
          >
            {t('Remove')}
          </MoveButton>
        )
      }
    >
      <TextField autoFocus label={t('Name')} error={move.errorOf('name')} {...form.field('name')} />
      <TextArea label={t('More about it')} error={move.errorOf('note')} {...form.field('note')} />
      {!!item?.revision && (
        <Row>
          <EarlierText characterId={characterId} field={item.id} onPick={form.field('note').onChange} />
        </Row>
      )}
      {conflict}
    </FormDialog>
  )
}
