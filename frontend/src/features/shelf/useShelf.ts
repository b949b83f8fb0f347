import { useEffect, useState } from 'react'

import { type ShelfQuery, ShelfDocument, type ShelvedCharacterFragment } from '~/api/generated/features/shelf/shelf'
import { type Answer, request } from '~/api/http'

export type Shelved = ShelvedCharacterFragment
type Page = NonNullable<ShelfQuery['me']>['shelf']

async function fetchShelf(ruleset: Shelved['ruleset'] | null): Promise<Answer<Shelved[]>> {
  const characters: Shelved[] = []
  let before: string | null = null
  do {
    const answer: Answer<ShelfQuery> = await request(ShelfDocument, { ruleset, before })
    if (!answer.ok) return answer
    const page: Page | undefined = answer.data.me?.shelf
    characters.push(...[...(page?.nodes ?? [])].reverse())
    before = page?.pageInfo.hasPreviousPage ? page.pageInfo.startCursor : null
  } while (before)
  return { ok: true, data: characters }
}

/** All of this person's characters, or those of one game, newest first. */
export function useShelf(ruleset: Shelved['ruleset'] | null = null) {
  const [answer, setAnswer] = useState<Answer<Shelved[]>>()
  const [reloads, setReloads] = useState(0)
  useEffect(() => {
    let isWanted = true
    void fetchShelf(ruleset).then((fetched) => isWanted && setAnswer(fetched))
    return () => {
      isWanted = false
    }
  }, [ruleset, reloads])
  return {
    characters: answer?.ok ? answer.data : undefined,
    error: answer && !answer.ok ? answer.error : undefined,
    reload: () => setReloads((count) => count + 1),
  }
}
