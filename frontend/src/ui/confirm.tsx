import type { ReactNode } from 'react'
import { create } from 'zustand'

import { t } from '~/i18n'

import { Button } from './Button'
import { Dialog } from './Dialog'

export interface Question {
  title: string
  body?: ReactNode
  /** The button that goes ahead, named for what it does. */
  action: string
  danger?: boolean
}

const useQuestion = create<{ asked?: Question & { answer: (yes: boolean) => void } }>(() => ({}))

/** Asks before something that is hard to take back. */
export function confirm(question: Question): Promise<boolean> {
  useQuestion.getState().asked?.answer(false)
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      useQuestion.setState({ asked: undefined })
      resolve(yes)
    }
    useQuestion.setState({ asked: { ...question, answer } })
  })
}

export function Confirmations() {
  const { asked } = useQuestion()
  if (!asked) return null
  return (
    <Dialog
      role="alertdialog"
      size="sm"
      title={asked.title}
      onClose={() => asked.answer(false)}
      footer={
        <>
          <Button onPress={() => asked.answer(false)}>{t('Not now')}</Button>
          <Button variant={asked.danger ? 'danger' : 'primary'} onPress={() => asked.answer(true)}>
            {asked.action}
          </Button>
        </>
      }
    >
      {asked.body && <div>{asked.body}</div>}
    </Dialog>
  )
}
