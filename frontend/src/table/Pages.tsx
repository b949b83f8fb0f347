import { type ReactNode, useEffect, useState } from 'react'

import type { Operation } from '~/api/http'
import { t } from '~/i18n'
import { useTableQuery } from './live/hooks'
import { Button } from '~/ui/Button'
import { Notice } from '~/ui/Notice'

interface Page<Node> {
  campaign: { page: { nodes: Node[]; pageInfo: { hasPreviousPage: boolean; startCursor: string | null } } } | null
}

interface Where {
  campaignId: string
  asSeatId?: string | null
  before?: string | null
}

interface PagesProps<Node, Variables extends Where> {
  query: Operation<Page<Node>, Variables>
  variables: Omit<Variables, 'campaignId' | 'asSeatId'>
  revision: string | number | null | undefined
  empty?: ReactNode
  /** Fetches every page, and then calls this. */
  onAllShown?: () => void
  children: (node: Node) => ReactNode
}

/** A long list, newest first, with earlier pages a press away. */
export function Pages<Node, Variables extends Where>(props: PagesProps<Node, Variables>) {
  const { query, variables, revision, empty, onAllShown, children } = props
  const { data, error } = useTableQuery(query, variables, revision)
  const [wantsMore, setWantsMore] = useState(false)
  const page = data?.campaign?.page
  const isLast = page ? !page.pageInfo.hasPreviousPage : !!error
  useEffect(() => {
    if (isLast) onAllShown?.()
  }, [isLast, onAllShown])

  if (!page) return error && <Notice tone="danger">{error.message}</Notice>
  return (
    <>
      {page.nodes.length ? [...page.nodes].reverse().map(children) : empty}
      {!isLast &&
        (wantsMore || onAllShown ? (
          <Pages {...props} empty={null} variables={{ ...variables, before: page.pageInfo.startCursor }} />
        ) : (
          <Button size="sm" variant="quiet" onPress={() => setWantsMore(true)}>
            {t('Show earlier')}
          </Button>
        ))}
    </>
  )
}
