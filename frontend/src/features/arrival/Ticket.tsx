import type { ReactNode } from 'react'

import { Page } from '~/app/Page'
import { Stack } from '~/ui/Layout'
import { Eyebrow } from '~/ui/Text'

import styles from './Ticket.module.css'

interface TicketProps {
  poster?: string
  eyebrow?: string
  title: string
  lead: ReactNode
  onSubmit: () => unknown
  children: ReactNode
}

/** The page that a link opens: where it leads, and one button. */
export function Ticket({ poster, eyebrow, title, lead, onSubmit, children }: TicketProps) {
  return (
    <Page title={title}>
      <form
        className={styles.ticket}
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit()
        }}
      >
        {poster && <img src={poster} alt="" />}
        <Stack gap={1} className={styles.words}>
          <Eyebrow>{eyebrow}</Eyebrow>
          <h1 dir="auto">{title}</h1>
          <p>{lead}</p>
        </Stack>
        <Stack gap={4} className={styles.stub}>
          {children}
        </Stack>
      </form>
    </Page>
  )
}
