import type { ReactNode } from 'react'

import { locale } from '~/i18n'
import { Panel, Row, Stack } from '~/ui/Layout'
import { Hint, Name } from '~/ui/Text'

export const when = (time: string) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })

interface ListedProps {
  name: string
  badge: ReactNode
  facts?: string
  action: ReactNode
  children?: ReactNode
}

/** A token, a link or a webhook in its list. */
export function Listed({ name, badge, facts, action, children }: ListedProps) {
  return (
    <Panel as="li" gap={2} aria-label={name}>
      <Row nowrap justify="space-between">
        <Stack gap={1} style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Row>
            <Name>{name}</Name>
            {badge}
          </Row>
          {facts && <Hint>{facts}</Hint>}
        </Stack>
        <span style={{ flex: 'none' }}>{action}</span>
      </Row>
      {children}
    </Panel>
  )
}
