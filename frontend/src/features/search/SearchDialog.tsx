import { Search, SearchX } from 'lucide-react'

import { t } from '~/i18n'
import type { PanelProps } from '~/table/game'
import { useEntities } from '~/table/live/hooks'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Dialog } from '~/ui/Dialog'
import { EmptyState } from '~/ui/EmptyState'
import { Select, TextField } from '~/ui/Field'
import { Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'

import { Hit, type Kind, kindNames } from './Hit'
import styles from './Search.module.css'
import { useSearch, useSessions } from './useSearch'

const BLANK = { text: '', kind: '' as Kind | '', sessionId: '', characterId: '' }

export default function SearchDialog({ onClose }: PanelProps) {
  // Kept, so that opening a hit and coming back loses nothing.
  const [form, setForm, clear] = useDraft('search', BLANK)
  const change = (part: Partial<typeof BLANK>) => setForm({ ...form, ...part })
  const sessions = useSessions()
  const characters = useEntities('Character')
  const characterId = characters.find(({ id }) => id === form.characterId)?.id
  const { kind, sessionId } = form
  const text = form.text.trim()
  const isAsking = !!(text || kind || sessionId || characterId)
  const { hits, error, isSearching, findMore } = useSearch(
    isAsking ? { text, kinds: kind ? [kind] : null, sessionId: sessionId || null, characterId } : null,
  )
  const any = { value: '', label: t('Any') } as const
  const count = { count: hits.length }
  return (
    <Dialog title={t('Search')} onClose={onClose}>
      <Stack gap={2} role="search">
        <TextField
          autoFocus
          hideLabel
          type="search"
          enterKeyHint="search"
          maxLength={200}
          label={t('Words to find')}
          placeholder={t('Words, or a “phrase in quotes”')}
          value={form.text}
          onChange={(text) => change({ text })}
          onFocus={(event) => event.target.select()}
        />
        <div className={styles.filters}>
          <Select
            label={t('Kind')}
            value={kind}
            onChange={(kind) => change({ kind })}
            options={[any, ...Object.entries(kindNames()).map(([value, label]) => ({ value: value as Kind, label }))]}
          />
          <Select
            label={t('Session')}
            value={sessionId}
            onChange={(sessionId) => change({ sessionId })}
            options={[
              any,
              ...sessions.map(({ id, number }) => ({ value: id, label: t('Session {number}', { number }) })),
            ]}
          />
          <Select
            label={t('Character')}
            value={characterId ?? ''}
            onChange={(characterId) => change({ characterId })}
            options={[any, ...characters.map(({ id, name }) => ({ value: id, label: name }))]}
          />
        </div>
      </Stack>
      <Stack gap={2} className={styles.results}>
        <div className={styles.status}>
          <span role="status">
            {isSearching
              ? t('Searching…')
              : isAsking && (findMore ? t('{count} found so far', count) : t('{count} found', count))}
          </span>
          {isAsking && (
            <Button size="sm" variant="quiet" onPress={clear}>
              {t('Clear')}
            </Button>
          )}
        </div>
        {hits.length > 0 && (
          <Stack as="ul" gap={2} aria-label={t('What was found')}>
            {hits.map((hit, index) => (
              <Hit key={index} hit={hit} />
            ))}
          </Stack>
        )}
        {error && <Notice tone="danger">{error.message}</Notice>}
        {findMore && <Button onPress={findMore}>{error ? t('Try again') : t('Find more')}</Button>}
        {!isAsking && (
          <EmptyState icon={Search} title={t('The log, the sheets and the notes')}>
            {t('Type a word, or choose a filter. It finds only what you may read.')}
          </EmptyState>
        )}
        {isAsking && !isSearching && !error && hits.length === 0 && (
          <EmptyState icon={SearchX} title={t('Nothing matches')}>
            {t('Try fewer words, or fewer filters.')}
          </EmptyState>
        )}
      </Stack>
    </Dialog>
  )
}
