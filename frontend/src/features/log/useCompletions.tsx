import { type KeyboardEvent, useEffect, useId, useState } from 'react'

import { t } from '~/i18n'
import { isPlainEnter } from '~/ui/Field'

import type { Completion } from './completions'
import styles from './Composer.module.css'

/** A list over the field, which keeps the focus. The arrows move in it, Tab and Enter take, and Escape puts it away. */
export function useCompletions(text: string, offered: Completion[], onTake: (completion: Completion) => void) {
  const id = useId()
  const [state, setState] = useState({ text, index: 0, isPutAway: false })
  if (state.text !== text) setState({ text, index: 0, isPutAway: false })
  const [hasFocus, setFocus] = useState(false)
  const completions = state.isPutAway || !hasFocus ? [] : offered
  const index = Math.min(state.index, completions.length - 1)
  const current = completions[index]
  const currentId = current && `${id}-${index}`
  useEffect(() => {
    if (currentId) document.getElementById(currentId)?.scrollIntoView({ block: 'nearest' })
  }, [currentId])

  /** Returns whether the key was for the list. */
  function takesKey(event: KeyboardEvent) {
    if (!current || event.nativeEvent.isComposing) return false
    const step = { ArrowDown: 1, ArrowUp: completions.length - 1 }[event.key]
    if (step !== undefined) setState({ ...state, index: (index + step) % completions.length })
    else if (event.key === 'Escape') setState({ ...state, isPutAway: true })
    else if (isPlainEnter(event) || (event.key === 'Tab' && !event.shiftKey)) onTake(current)
    else return false
    event.preventDefault()
    event.stopPropagation()
    return true
  }

  const field = {
    'aria-autocomplete': 'list',
    'aria-controls': current && id,
    'aria-activedescendant': currentId,
    onFocus: () => setFocus(true),
    onBlur: () => setFocus(false),
  } as const

  const list = current && (
    <ul id={id} role="listbox" aria-label={t('Completions')} className={styles.completions}>
      {completions.map((completion, place) => (
        <li
          key={place}
          id={`${id}-${place}`}
          role="option"
          aria-selected={place === index}
          // The field must keep the focus, or a phone would put its keyboard away.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onTake(completion)}
        >
          <bdi>{completion.label}</bdi> <small>{completion.description}</small>
        </li>
      ))}
    </ul>
  )
  return { list, field, takesKey }
}
