import { BeyondJournalDocument, EarnedTropesDocument } from '~/api/generated/rulesets/beyond/queries'
import { t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { GoneDialog } from '~/table/forms/GoneDialog'
import { LineDialog } from '~/table/forms/LineDialog'
import { useChoices } from '~/table/forms/useChoice'
import { useForm } from '~/table/forms/useForm'
import type { PanelProps } from '~/table/game'
import type { Character, Entity } from '~/table/live/entities'
import { useEntity, useTableQuery } from '~/table/live/hooks'
import { useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Pages } from '~/table/Pages'
import { MultipleChoices } from '~/ui/Choices'
import { Disclosure } from '~/ui/Disclosure'
import { TextArea, TextField } from '~/ui/Field'
import { IndexCard } from '~/ui/IndexCard'
import { Row, Stack } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import { useKeptSheet, useNameOf, useSheet } from '../entities'
import { JournalEntry } from '../sheet/Journal'
import { useJournalEntries } from '../sheet/useJournalEntries'

type Proposal = Entity<'TropeProposal'>

function Evidence({ evidence, citations }: Pick<Proposal, 'evidence' | 'citations'>) {
  return (
    <>
      {evidence && <Prose>{evidence}</Prose>}
      {citations.map((citation, index) => (
        <JournalEntry key={index} entry={citation} />
      ))}
    </>
  )
}

export function HowEarned({ character }: { character: Character }) {
  const earned = useTableQuery(EarnedTropesDocument, { characterId: character.id }, character.textRevision).data
    ?.campaign?.earnedTropes
  return earned?.map((trope) => (
    <Disclosure key={trope.id} title={t('How “{trope}” was earned', { trope: trope.text })}>
      <Stack gap={2}>
        <Evidence {...trope} />
      </Stack>
    </Disclosure>
  ))
}

export function ProposalCard({ proposal }: { proposal: Proposal }) {
  const name = useNameOf(proposal.characterId)
  const plain = { on: proposal, input: { proposalId: proposal.id }, size: 'sm' } as const
  return (
    <IndexCard
      as="li"
      tone="good"
      data-entity={proposal.id}
      eyebrow={t('A new Minor trope for {name}', { name })}
      title={proposal.tropeText}
    >
      <Evidence {...proposal} />
      <Row>
        <MoveButton
          {...plain}
          move="approveTrope"
          variant="primary"
          ask={{
            title: t('Approve “{trope}”?', { trope: proposal.tropeText }),
            body: t('It is locked from then on: no word of it can change.'),
            action: t('Approve and lock'),
          }}
        >
          {t('Approve')}
        </MoveButton>
        <MoveButton on={proposal} move="declineTrope" size="sm" onPress={() => openPanel('declineTrope', proposal.id)}>
          {t('Decline')}
        </MoveButton>
        <MoveButton {...plain} move="withdrawTropeProposal">
          {t('Withdraw')}
        </MoveButton>
      </Row>
    </IndexCard>
  )
}

export function DeclineTropeDialog({ subjectId: proposalId = '', onClose }: PanelProps) {
  const decline = useMove('declineTrope')
  return (
    <LineDialog
      title={t('Decline the trope')}
      label={t('Why, if you care to say')}
      action={t('Decline')}
      draftKey={`decline:${proposalId}`}
      field="reason"
      offer={{ on: useEntity('TropeProposal', proposalId), move: 'declineTrope' }}
      move={decline}
      onSubmit={(reason) => decline.run({ proposalId, reason })}
      onClose={onClose}
    />
  )
}

export function ProposeDialog({ subjectId: characterId = '', onClose }: PanelProps) {
  const character = useEntity('Character', characterId)
  const { sheet, name } = useKeptSheet(characterId)
  // A minion keeps no journal, and cites its master's.
  const diarist = useEntity('Character', character?.masterId ?? characterId)
  const hasJournal = useSheet(diarist?.id)?.sheetStyle === 'FULL'
  const propose = useMove('proposeTrope')
  const form = useForm(`proposal:${characterId}`, { text: '', evidence: '', journalEntryIds: [] as string[] })
  const { text, evidence, journalEntryIds: ticked } = form.values
  const entries = useJournalEntries(diarist?.id, ticked.length > 0)
  const { chosenIds, dropped } = useChoices(entries ? ticked : [], entries ?? [])
  const journalEntryIds = entries ? chosenIds : ticked
  if (!sheet) return <GoneDialog typed={[text, evidence]} onClose={onClose} />
  return (
    <FormDialog
      title={t('A new trope for {name}', { name })}
      offer={{ on: sheet, move: 'proposeTrope' }}
      remark={dropped}
      action={t('Propose it')}
      isPending={propose.isPending}
      drafts={[form]}
      onSubmit={() => propose.run({ characterId, text, evidence, journalEntryIds })}
      onClose={onClose}
    >
      <TextField
        autoFocus
        enterKeyHint="next"
        label={t('The trope')}
        description={t('It will be Minor, and its words lock when the GM approves it.')}
        error={propose.errorOf('text')}
        {...form.field('text')}
      />
      <TextArea
        label={t('How was it earned?')}
        description={t('Long training, say, or an event that changed them.')}
        error={propose.errorOf('evidence')}
        {...form.field('evidence')}
      />
      {diarist && hasJournal && (
        <Stack gap={2}>
          <Hint>{t('Choose any journal entries that show it.')}</Hint>
          <Pages
            query={BeyondJournalDocument}
            variables={{ characterId: diarist.id }}
            revision={diarist.textRevision}
            empty={<Hint>{t('The journal is empty so far.')}</Hint>}
          >
            {({ id, title, clipping, text, storyDate }) => (
              <MultipleChoices
                key={id}
                hideLabel
                look="cards"
                label={t('Evidence')}
                options={[{ value: id, label: title || (clipping || text).slice(0, 120), description: storyDate }]}
                {...form.field('journalEntryIds')}
                value={journalEntryIds}
              />
            )}
          </Pages>
        </Stack>
      )}
    </FormDialog>
  )
}
