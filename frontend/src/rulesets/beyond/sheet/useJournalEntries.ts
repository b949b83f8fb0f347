import { useEffect, useState } from 'react'

import { JournalHeadingsDocument } from '~/api/generated/rulesets/beyond/queries'
import { request } from '~/api/http'
import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { useLiveTable, whereAmI } from '~/table/live/store'

interface Heading {
  id: string
  name: string
}

async function fetchHeadings(characterId: string, before?: string | null): Promise<Heading[] | undefined> {
  const answer = await request(JournalHeadingsDocument, { ...whereAmI(), characterId, before })
  const page = answer.ok ? answer.data.campaign?.journal : undefined
  if (!page) return undefined
  const earlier = page.pageInfo.hasPreviousPage ? await fetchHeadings(characterId, page.pageInfo.startCursor) : []
  return earlier?.concat(page.nodes.map(({ id, title }) => ({ id, name: title || t('an untitled entry') })))
}

/** Every entry that a journal holds now, for a form to tell which of its own have gone. Undefined until that is known. */
export function useJournalEntries(characterId: string | undefined, isWanted: boolean) {
  const snapshots = useLiveTable((table) => table.snapshots)
  const key = `${characterId}:${snapshots}:${useEntity('Character', characterId)?.textRevision}`
  const [known, setKnown] = useState<{ key: string; entries?: Heading[] }>()
  useEffect(() => {
    if (!characterId || !isWanted) return
    let isCurrent = true
    void fetchHeadings(characterId).then((entries) => isCurrent && setKnown({ key, entries }))
    return () => void (isCurrent = false)
  }, [characterId, isWanted, key])
  return known?.key === key ? known.entries : undefined
}
