import { ChevronDown, ChevronUp, GripVertical } from 'lucide-react'
import { type PointerEvent, type ReactNode, useRef, useState } from 'react'

import { t } from '~/i18n'

import { announce } from './announce'
import { Button } from './Button'
import styles from './ReorderList.module.css'

interface ReorderListProps<Item> {
  label: string
  items: readonly Item[]
  /** What to call an item in the buttons' labels. */
  nameOf: (item: Item) => string
  /** Called once for each press or drop. */
  onReorder: (items: Item[], moved: Item, position: number) => unknown
  children: (item: Item, position: number) => ReactNode
}

function moveTo<Item extends { id: string }>(items: readonly Item[], id: string, position: number) {
  const rest = items.filter((item) => item.id !== id)
  rest.splice(position, 0, ...items.filter((item) => item.id === id))
  return rest
}

/** Reordered by its arrows, with dragging as a shortcut. Rows may hold fields. */
export function ReorderList<Item extends { id: string }>(props: ReorderListProps<Item>) {
  const { label, items, nameOf, onReorder, children } = props
  const list = useRef<HTMLOListElement>(null)
  const [drag, setDrag] = useState<{ id: string; position: number; middles: number[] }>()
  const shown = drag ? moveTo(items, drag.id, drag.position) : items

  async function move(item: Item, position: number) {
    if (items[position]?.id !== item.id) {
      announce(t('{name} is now number {position}.', { name: nameOf(item), position: position + 1 }))
      await onReorder(moveTo(items, item.id, position), item, position)
    }
    setDrag(undefined)
  }

  function grab(event: PointerEvent, id: string, position: number) {
    // The list holds the pointer, because a row loses it when it moves in the document.
    list.current?.setPointerCapture(event.pointerId)
    const boxes = [...(list.current?.children ?? [])].map((row) => row.getBoundingClientRect())
    const middles = boxes.filter((_, index) => index !== position).map((box) => box.top + box.height / 2)
    setDrag({ id, position, middles })
  }

  return (
    <ol
      ref={list}
      aria-label={label}
      className={styles.list}
      onPointerMove={({ currentTarget, pointerId, clientY }) => {
        if (!drag || !currentTarget.hasPointerCapture(pointerId)) return
        const position = drag.middles.filter((middle) => middle < clientY).length
        if (position !== drag.position) setDrag({ ...drag, position })
      }}
      onPointerUp={() => {
        const item = items.find(({ id }) => id === drag?.id)
        if (drag && item) void move(item, drag.position)
        else setDrag(undefined)
      }}
      onPointerCancel={() => setDrag(undefined)}
    >
      {shown.map((item, position) => (
        <li key={item.id} data-dragged={drag?.id === item.id || undefined}>
          <span className={styles.grip} onPointerDown={(event) => grab(event, item.id, position)}>
            <GripVertical aria-hidden />
          </span>
          <div className={styles.content}>{children(item, position)}</div>
          <Button
            size="sm"
            icon={ChevronUp}
            label={t('Move {name} up', { name: nameOf(item) })}
            refusal={position === 0 ? t('It is first already.') : null}
            onPress={() => move(item, position - 1)}
          />
          <Button
            size="sm"
            icon={ChevronDown}
            label={t('Move {name} down', { name: nameOf(item) })}
            refusal={position === items.length - 1 ? t('It is last already.') : null}
            onPress={() => move(item, position + 1)}
          />
        </li>
      ))}
    </ol>
  )
}
