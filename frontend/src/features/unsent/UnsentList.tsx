import { isChat, lineOf, listenersOf } from '~/features/log/sentLines'
import { t } from '~/i18n'
import { discard, idOf, isWaiting, sendAgain, type Unsent } from '~/table/moves/outbox'
import { useOutbox } from '~/table/moves/pending'
import { useIsStalled } from '~/table/moves/sending'
import { BothVersions } from '~/table/text/BothVersions'
import { wordsIn } from '~/table/text/drafts'
import { overwrite, rivalIn, textOf } from '~/table/text/saves'
import { Button } from '~/ui/Button'
import { confirm } from '~/ui/confirm'
import { Panel, Row, Stack } from '~/ui/Layout'
import { Hint, Prose } from '~/ui/Text'

import styles from './UnsentList.module.css'

/** Of a field's saves, the newest holds all of its text. */
export const withoutOlderSaves = (moves: readonly Unsent[]) =>
  moves.filter((move) => !move.field || move === moves.findLast(({ field }) => field === move.field))

/** What was refused, and while the server does not answer, all that waits for it. */
export function useHeldUp() {
  const isStalled = useIsStalled()
  return withoutOlderSaves(useOutbox()).filter((move) => isStalled || !isWaiting(move))
}

export const countInWords = (count: number) =>
  t('{count, plural, one {# thing that you did has} other {# things that you did have}} not reached the server.', {
    count,
  })

export function titleOf(move: Unsent) {
  if (isChat(move)) return listenersOf(move).length ? t('Whisper') : t('Message')
  return move.label ?? (move.field ? t('Text') : t('A move'))
}

export function wordsOf(move: Unsent) {
  if (isChat(move)) return lineOf(move)
  // A webhook's address is a credential.
  return move.field ? textOf(move) : wordsIn({ ...move.input, url: undefined }).join('\n')
}

function Item({ move }: { move: Unsent }) {
  const [words, rival] = [wordsOf(move), move.field ? rivalIn(move.refusal) : undefined]
  async function askAndDiscard() {
    const question = {
      title: t('Discard this?'),
      body: t('Its words will be lost.'),
      action: t('Discard'),
      danger: true,
    }
    if (!words || (await confirm(question))) discard(move)
  }
  return (
    <Panel as="li" gap={2}>
      <strong dir="auto">{titleOf(move)}</strong>
      {words && (
        <div className={styles.words} tabIndex={0}>
          <Prose>{words}</Prose>
        </div>
      )}
      {rival ? (
        <BothVersions mine={words} theirs={rival.text} onChoose={(text) => overwrite(move, text, rival)} />
      ) : (
        <Row justify="space-between">
          <Hint>{move.refusal?.message ?? t('It will be sent as soon as the server answers.')}</Hint>
          <Row gap={1}>
            {move.refusal && (
              <Button size="sm" onPress={() => sendAgain(move)}>
                {t('Send again')}
              </Button>
            )}
            {/* One that is being tried may have arrived, and cannot be called back. */}
            {(move.refusal ?? !move.isTried) && (
              <Button size="sm" variant="quiet" onPress={askAndDiscard}>
                {t('Discard')}
              </Button>
            )}
          </Row>
        </Row>
      )}
    </Panel>
  )
}

export function UnsentList({ moves }: { moves: Unsent[] }) {
  return (
    <Stack as="ul" gap={3}>
      {moves.map((move) => (
        <Item key={idOf(move)} move={move} />
      ))}
    </Stack>
  )
}
