import { type KeyboardEvent, type RefObject, useEffect, useId, useRef, useState } from 'react'

import { LinkTargetsDocument, type WholeLinkFragment } from '~/api/generated/features/notes/notes'
import { t } from '~/i18n'
import { useLastSeen } from '~/table/forms/useSubject'
import { useTableQuery } from '~/table/live/hooks'
import { isPlainEnter } from '~/ui/Field'

import { kinds } from './LinkInNote'
import styles from './Links.module.css'
import { type OpenLink, openLinkAt, placeUnder, typeOver } from './typing'

/** Offers names after `[[`, in the textarea inside `box`. */
export function useLinkCompletion(box: RefObject<HTMLElement | null>, ownId: string) {
  const id = useId()
  const [open, setOpen] = useState<OpenLink & { top: number; left: number }>()
  const [active, setActive] = useState(0)
  const dismissedAt = useRef<number>(undefined)
  const answer = useTableQuery(LinkTargetsDocument, open ? { matching: open.typed } : null).data?.campaign?.linkTargets
  // While an answer is on its way, the last one stands in as far as it still fits.
  const stillFitting = useLastSeen(answer)?.filter(({ target }) =>
    target.name.toLowerCase().includes(open?.typed.toLowerCase() ?? ''),
  )
  const options = (open && (answer ?? stillFitting))?.filter(({ target }) => target.subjectId !== ownId) ?? []
  const chosen = Math.min(active, options.length - 1)
  const activeId = options.length ? `${id}-${chosen}` : undefined
  useEffect(() => void document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' }), [activeId])

  const field = () => box.current?.querySelector('textarea')

  function follow() {
    const textarea = field()
    const link = textarea && document.activeElement === textarea ? openLinkAt(textarea) : undefined
    if (link?.start !== dismissedAt.current) dismissedAt.current = undefined
    if (link?.typed !== open?.typed) setActive(0)
    const isOffered = textarea && link && dismissedAt.current === undefined
    setOpen(isOffered ? { ...link, ...placeUnder(textarea, link.start) } : undefined)
  }

  function pick({ written }: WholeLinkFragment) {
    const textarea = field()
    const link = textarea && openLinkAt(textarea)
    if (link) typeOver(textarea, link.start, link.end, `[[${written}]]`)
    setOpen(undefined)
  }

  function onKeyDown(event: KeyboardEvent) {
    const option = options[chosen]
    if (!option || event.nativeEvent.isComposing) return
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) setActive((chosen + step + options.length) % options.length)
    else if (isPlainEnter(event) || (event.key === 'Tab' && !event.shiftKey)) pick(option)
    else if (event.key === 'Escape') {
      dismissedAt.current = open?.start
      setOpen(undefined)
    } else return
    event.preventDefault()
    // Or Escape would close the dialog, and its focus scope would take Tab.
    event.stopPropagation()
  }

  /** For a phone, whose keyboard has brackets two screens away. */
  function begin() {
    const textarea = field()
    if (textarea) typeOver(textarea, textarea.selectionStart, textarea.selectionEnd, '[[')
    follow()
  }

  const list = open && options.length > 0 && (
    <div
      id={id}
      role="listbox"
      aria-label={t('Link to')}
      className={styles.options}
      style={{ top: open.top, left: `clamp(0px, ${open.left}px, 100% - 20rem)` }}
      // The caret stays in the text.
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => {
        const { kind, name, folder, secret, subjectId } = option.target
        const { name: kindName, Icon } = kinds()[kind]
        return (
          <div
            key={subjectId}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === chosen}
            data-secret={secret || undefined}
            onClick={() => pick(option)}
          >
            <Icon aria-hidden />
            <bdi>{name}</bdi>
            <small>{[folder || kindName, secret && t('Secret')].filter(Boolean).join(' · ')}</small>
          </div>
        )
      })}
    </div>
  )
  return {
    list,
    begin,
    boxProps: { onChange: follow, onSelect: follow, onBlur: () => setOpen(undefined), onKeyDownCapture: onKeyDown },
    fieldProps: {
      'aria-autocomplete': 'list',
      'aria-controls': activeId && id,
      'aria-activedescendant': activeId,
    } as const,
  }
}
