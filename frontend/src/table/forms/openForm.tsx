import { type ReactNode, useEffect } from 'react'
import { create } from 'zustand'

import { Contained } from '~/ui/Contained'

type Render = (onClose: () => void) => ReactNode

const useOpened = create<{ render?: Render; count: number }>(() => ({ count: 0 }))

/**
 * Opens a form over the open panel, if there is one. It is mounted at the table's root, so it outlives the card or the
 * row that opened it.
 */
export function openForm(render: Render) {
  useOpened.setState(({ count }) => ({ render, count: count + 1 }))
}

const close = () => useOpened.setState({ render: undefined })

export function OpenedForm() {
  const { render, count } = useOpened()
  useEffect(() => close, [])
  return render && <Contained key={count}>{render(close)}</Contained>
}
