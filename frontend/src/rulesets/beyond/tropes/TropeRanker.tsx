import { useEffect } from 'react'

import { t } from '~/i18n'
import { makeMove, refusalOf } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Badge } from '~/ui/Badge'
import { Choices } from '~/ui/Choices'
import { Row, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'

import type { Rank, Sheet } from '../entities'
import { pick, type Picks, rankIn, rankName } from './ranks'
import styles from './tropes.module.css'

const RANKS: Rank[] = ['CORE', 'MAJOR', 'MINOR']

const isSame = (a: Picks, b: Picks) =>
  a.coreId === b.coreId && [...a.majorIds].sort().join() === [...b.majorIds].sort().join()

/** A ranking in the making stays in this browser, and is sent whenever it is whole. */
export function useRanking(sheet: Sheet) {
  const idsOf = (rank: Rank) => sheet.tropes.filter((trope) => trope.rank === rank).map(({ id }) => id)
  const stored = { coreId: idsOf('CORE')[0], majorIds: idsOf('MAJOR') }
  const [draft, setDraft, clear] = useDraft<Picks | null>(`ranking:${sheet.characterId}`, null)
  const exists = (id?: string) => sheet.tropes.some((trope) => trope.id === id)
  const picks = draft
    ? { coreId: exists(draft.coreId) ? draft.coreId : undefined, majorIds: draft.majorIds.filter(exists) }
    : stored
  const isWhole = !!picks.coreId && picks.majorIds.length === 2

  const isStored = !!draft && isSame(draft, stored)
  useEffect(() => {
    if (isStored) clear()
  })

  function choose({ coreId, majorIds }: Picks) {
    setDraft({ coreId, majorIds })
    if (!coreId || majorIds.length < 2) return
    void makeMove('rankTropes', { characterId: sheet.characterId, coreId, majorIds })
  }
  /** For a ranking that is whole, but that a reworded or rewritten trope has undone on the server. */
  const resend = () => isWhole && sheet.tropeStage === 'DRAFT' && choose(picks)
  return { picks, isWhole, choose, resend }
}

export function TropeRanker({ sheet, ranking }: { sheet: Sheet; ranking: ReturnType<typeof useRanking> }) {
  const { picks, choose } = ranking
  const refusal = refusalOf(sheet, 'rankTropes')
  if (refusal) return <Notice tone="warn">{refusal}</Notice>
  return (
    <>
      <Row role="status">
        <Badge tone={picks.coreId ? 'good' : 'warn'}>{picks.coreId ? t('One Core') : t('Choose one Core')}</Badge>
        <Badge tone={picks.majorIds.length === 2 ? 'good' : 'warn'}>
          {t('{count, plural, =0 {Choose two Majors} =1 {Choose one more Major} other {Two Majors}}', {
            count: picks.majorIds.length,
          })}
        </Badge>
        <Badge>{t('The other three are Minor')}</Badge>
      </Row>
      <Stack as="ul" gap={2}>
        {sheet.tropes.map(({ id, text }) => (
          <li key={id} className={`${styles.card} ${styles.ranking}`} data-rank={rankIn(picks, id)}>
            <span className={styles.words} dir="auto">
              {text}
            </span>
            <Choices
              hideLabel
              label={t('Rank of {trope}', { trope: text })}
              options={RANKS.map((rank) => ({ value: rank, label: rankName(rank) }))}
              value={rankIn(picks, id)}
              onChange={(rank) => choose(pick(picks, id, rank))}
            />
          </li>
        ))}
      </Stack>
    </>
  )
}

export function RankingAdvice() {
  return (
    <>
      <strong>{t('Ask three things of each trope.')}</strong>
      <ol className={styles.advice}>
        <li>{t('Does it define them?')}</li>
        <li>{t('Does their story turn on it?')}</li>
        <li>{t('Will it bring me what I want from play?')}</li>
      </ol>
      <p style={{ marginTop: 'var(--space-3)' }}>
        {t(
          'The loudest yes is the Core, their heart, worth three rerolls. A Major matters greatly and is worth two. A Minor is one side of them, worth one.',
        )}
      </p>
    </>
  )
}
