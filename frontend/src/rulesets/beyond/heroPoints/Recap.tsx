import { BookOpenText, Pencil, X } from 'lucide-react'

import { BeyondRecapsDocument } from '~/api/generated/rulesets/beyond/queries'
import { LastTime } from '~/features/log/LastTime'
import { rich, t } from '~/i18n'
import { FormDialog } from '~/table/forms/FormDialog'
import { useChoice } from '~/table/forms/useChoice'
import { useAsOpened, useForm, useOpenedAsGm } from '~/table/forms/useForm'
import { useLastSeen } from '~/table/forms/useSubject'
import type { PanelProps } from '~/table/game'
import { useEntity, useIsGm, useTable } from '~/table/live/hooks'
import { offers, useMove } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Pages } from '~/table/Pages'
import { useDraft } from '~/table/text/useDraft'
import { useRewrite } from '~/table/text/useRewrite'
import { Button } from '~/ui/Button'
import { Choices } from '~/ui/Choices'
import { Dialog } from '~/ui/Dialog'
import { TextArea } from '~/ui/Field'
import { Panel, Row, Section } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import { useAbleTo, useBeyondTable } from '../entities'
import { GameTerm } from '../terms'
import styles from './heroPoints.module.css'

const useRecapText = () => useTable().session?.recap ?? ''

function RecapButton() {
  const table = useBeyondTable()
  const teller = useAbleTo('giveRecap')[0]?.sheet
  const isGm = useIsGm()
  const button = { size: 'sm', onPress: () => openPanel('recap') } as const
  return table?.recapSeatId ? (
    <MoveButton {...button} on={table} move="rewordRecap" icon={Pencil}>
      {t('Reword the recap')}
    </MoveButton>
  ) : (
    <MoveButton {...button} on={isGm ? table : teller} move="giveRecap" icon={BookOpenText}>
      {t('Give the recap')}
    </MoveButton>
  )
}

/** Above the map from a session's start, until this person puts it away. The first session has nothing to recap. */
export function RecapCard() {
  const { session } = useTable()
  const teller = useEntity('Seat', useBeyondTable()?.recapSeatId)
  const text = useRecapText()
  const [readId, setReadId] = useDraft('recap-read', '')
  if (!session || readId === session.id || (teller ? !text : session.number === 1)) return null
  return (
    <Panel as="section" gap={2} aria-label={t('Recap')} className={styles.recap}>
      <Row nowrap justify="space-between">
        <h2>{t('Previously…')}</h2>
        <Button size="sm" icon={X} label={t('Put the recap away')} onPress={() => setReadId(session.id)} />
      </Row>
      {text && <Prose>{text}</Prose>}
      <Row justify="space-between">
        <Hint>
          {teller
            ? rich('As told by <bdi>{name}</bdi>', { name: teller.name })
            : rich('Whoever gives the <term>recap</term> gets a Hero Point.', {
                term: (words) => <GameTerm of="recap">{words}</GameTerm>,
              })}
        </Hint>
        <RecapButton />
      </Row>
    </Panel>
  )
}

export function RecapDialog({ onClose }: PanelProps) {
  const table = useBeyondTable()
  const isGm = useOpenedAsGm()
  const tellers = useAbleTo('giveRecap')
  const [give, reword] = [useMove('giveRecap'), useMove('rewordRecap')]
  const { session } = useTable()
  const sessionId = useAsOpened(session?.id)
  const number = useAsOpened(session?.number ?? 1)
  const isMine = useAsOpened(offers(table, 'rewordRecap'))
  const isTaken = !isMine && !!table?.recapSeatId
  const hasEnded = session?.id !== sessionId
  const form = useForm(`recap:${sessionId}`, { characterId: isGm ? '' : (tellers[0]?.character.id ?? '') })
  const stored = useLastSeen(isTaken || hasEnded ? undefined : session?.recap)
  const recap = useRewrite(`recap:${sessionId}:text`, stored ?? '')
  const words = { text: recap.text, was: recap.was }
  const { characterId } = form.values
  const { lost } = useChoice(
    characterId,
    tellers.map(({ character }) => character),
  )
  const teller = tellers.find(({ character }) => character.id === characterId)
  const ended = hasEnded ? t('The session that this recap was for has ended.') : undefined
  const move = isMine ? reword : give
  const options = [
    ...tellers.map(({ character, refusal }) => ({ value: character.id, label: character.name, refusal })),
    ...(isGm ? [{ value: '', label: t('Nobody: I give it myself') }] : []),
  ]
  return (
    <FormDialog
      title={t('The recap')}
      action={isMine ? t('Save') : t('Give the recap')}
      offer={
        isMine
          ? { on: table, move: 'rewordRecap', ended }
          : { on: teller?.sheet ?? (isGm ? table : tellers[0]?.sheet), move: 'giveRecap' }
      }
      obstacle={ended ?? (!isMine && lost)}
      isPending={move.isPending}
      drafts={[form, recap]}
      onSubmit={() => (isMine ? reword.run(words) : give.run({ characterId: characterId || null, ...words }))}
      onClose={onClose}
    >
      <TextArea
        autoFocus
        rows={5}
        label={t('What happened last time?')}
        description={t('Tell it aloud, or type it to keep it with the session.')}
        error={move.errorOf('text')}
        {...recap.field}
      />
      {!isTaken && !hasEnded && recap.conflict}
      {!isMine && (options.length > 1 || lost) && (
        <Choices label={t('Who gets the Hero Point?')} options={options} {...form.field('characterId')} />
      )}
      <LastTime before={number} />
    </FormDialog>
  )
}

export function RecapsDialog({ onClose }: PanelProps) {
  const { session } = useTable()
  return (
    <Dialog title={t('Recaps')} onClose={onClose}>
      {session && (
        <Row>
          <RecapButton />
        </Row>
      )}
      <Pages
        query={BeyondRecapsDocument}
        variables={{}}
        revision={`${session?.id}:${session?.recap}`}
        empty={<Hint>{t('There has been no session yet.')}</Hint>}
      >
        {({ id, number, recap }) => (
          <Section key={id} title={t('As session {number} began', { number })}>
            {recap ? <Prose>{recap}</Prose> : <Hint>{t('No recap was typed.')}</Hint>}
          </Section>
        )}
      </Pages>
    </Dialog>
  )
}
