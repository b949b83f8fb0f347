// Signing out clears this browser of what the person wrote, so it first shows them what the server does not have.
import { t } from '~/i18n'
import { outbox } from '~/table/moves/outbox'
import { typedDrafts } from '~/table/text/drafts'
import { confirm } from '~/ui/confirm'
import { Stack } from '~/ui/Layout'
import { forgetAll } from '~/ui/storage'

import { titleOf, withoutOlderSaves, wordsOf } from './UnsentList'

const LONGEST = 100

const shortened = (words: string) => (words.length > LONGEST ? `${words.slice(0, LONGEST)}…` : words)

/** True at once if there is nothing to lose. */
export async function mayLoseUnsentWork() {
  const moves = withoutOlderSaves(outbox())
  const lines = moves.map((move) => [titleOf(move), wordsOf(move)].filter(Boolean).join(' · '))
  const all = [...lines, ...typedDrafts().map((words) => `${t('Draft')} · ${words}`)]
  if (!all.length) return true
  const body = (
    <Stack gap={2}>
      <p>{t('The server does not have these. Signing out deletes them from this browser.')}</p>
      <ul>
        {all.map((line, index) => (
          <li key={index} dir="auto">
            {shortened(line)}
          </li>
        ))}
      </ul>
    </Stack>
  )
  return confirm({ title: t('Lose your unsent work?'), body, action: t('Sign out and lose it'), danger: true })
}

export function forgetUnsentWork() {
  forgetAll('outbox:')
  forgetAll('draft:')
}
