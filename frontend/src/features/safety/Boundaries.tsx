import { Ban, Blinds, Plus, Trash2 } from 'lucide-react'
import { useEffect, useState } from 'react'

import { AddBoundaryDocument, BoundariesDocument, type BoundariesQuery } from '~/api/generated/features/safety/safety'
import { showRefusal, useAction } from '~/api/useAction'
import { t } from '~/i18n'
import { useTable } from '~/table/live/hooks'
import { useLiveTable, whereAmI } from '~/table/live/store'
import { MoveButton } from '~/table/moves/MoveButton'
import { typedSince } from '~/table/text/drafts'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { TextField } from '~/ui/Field'
import { Row, Section, Stack } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import { askQuietly, moveQuietly } from './quietly'

type Boundary = NonNullable<BoundariesQuery['campaign']>['boundaries'][number]

function useBoundaries() {
  const [boundaries, setBoundaries] = useState<Boundary[]>()
  const revision = useLiveTable(
    ({ snapshots, log }) => `${snapshots}:${log.findLast(({ event }) => event.kind.startsWith('Boundary'))?.id}`,
  )
  useEffect(() => {
    let isWanted = true
    void askQuietly(BoundariesDocument, whereAmI()).then((answer) => {
      if (!answer.ok) showRefusal(answer.error)
      else if (isWanted) setBoundaries(answer.data.campaign?.boundaries)
    })
    return () => {
      isWanted = false
    }
  }, [revision])
  return boundaries
}

function Listed({ id, kind, text }: Boundary) {
  const question = {
    title: t('Remove this?'),
    body: t('Someone asked for it, and may not want to say so. The log will show that you removed it.'),
    action: t('Remove'),
    danger: true,
  }
  return (
    <Row as="li" nowrap justify="space-between">
      <Row nowrap align="baseline">
        {kind === 'LINE' ? <Badge tone="danger">{t('Line')}</Badge> : <Badge tone="warn">{t('Veil')}</Badge>}
        <Prose>{text}</Prose>
      </Row>
      <MoveButton
        on={useTable()}
        move="removeBoundary"
        input={{ boundaryId: id }}
        ask={question}
        size="sm"
        icon={Trash2}
        label={t('Remove “{text}”', { text })}
      />
    </Row>
  )
}

export function Boundaries() {
  const boundaries = useBoundaries()
  const [kind, setKind] = useState<Boundary['kind']>('LINE')
  const [text, setText] = useState('')
  const add = useAction(() => moveQuietly(AddBoundaryDocument, { kind, text }))
  return (
    <Section title={t('Lines and veils')}>
      {boundaries?.length === 0 && <Hint>{t('None yet. Anyone can add one, at any time.')}</Hint>}
      {!!boundaries?.length && (
        <Stack as="ul" gap={2}>
          {boundaries.map((boundary) => (
            <Listed key={boundary.id} {...boundary} />
          ))}
        </Stack>
      )}
      <Stack
        as="form"
        gap={2}
        onSubmit={async (event) => {
          event.preventDefault()
          if ((await add.run()).ok) setText((typed) => typedSince(text, typed))
        }}
      >
        <Choices
          label={t('A line or a veil')}
          hideLabel
          look="cards"
          value={kind}
          onChange={setKind}
          options={[
            { value: 'LINE', icon: Ban, label: t('A line'), description: t('Never in the story') },
            { value: 'VEIL', icon: Blinds, label: t('A veil'), description: t('Only out of sight') },
          ]}
        />
        <TextField
          label={t('What is it about?')}
          autoComplete="off"
          value={text}
          onChange={setText}
          error={add.errorOf('text')}
        />
        <Row justify="end">
          <Button type="submit" icon={Plus} isPending={add.isPending}>
            {t('Add it')}
          </Button>
        </Row>
      </Stack>
    </Section>
  )
}
