import { Ear, SendHorizontal } from 'lucide-react'
import { useRef } from 'react'

import { throwIn } from '~/features/dice/rollCommand'
import { listOf, t } from '~/i18n'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { queueMove } from '~/table/moves/makeMove'
import { useDraft } from '~/table/text/useDraft'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { MultipleChoices } from '~/ui/Choices'
import { isPlainEnter, TextArea } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { Popover } from '~/ui/Popover'
import { Hint } from '~/ui/Text'

import styles from './Composer.module.css'

function sendLine(text: string, seatIds: string[]) {
  const thrown = throwIn(text)
  if (thrown !== undefined) return queueMove('rollDice', { text: thrown, seatIds: seatIds.length ? seatIds : null })
  return seatIds.length ? queueMove('whisper', { seatIds, text }) : queueMove('say', { text })
}

export function Composer({ onSent }: { onSent: () => void }) {
  const me = useMySeat()
  const others = useEntities('Seat', (seat) => seat.id !== me.id)
  const [text, setText] = useDraft('chat', '')
  // Someone who has left stays in this list, so that a whisper is refused and never said aloud.
  const [seatIds, setSeatIds, speakAloud] = useDraft<string[]>('whisper', [])
  const typed = useRef(text)
  typed.current = text

  function takeBack(line: string) {
    setText((typed.current = [line, typed.current].filter(Boolean).join('\n')))
  }

  // A line leaves the field at once, and comes back if it could not be said.
  async function send() {
    if (!text.trim()) return
    setText('')
    onSent()
    if (!(await sendLine(text, seatIds)).ok) takeBack(text)
  }

  const whoReads =
    me.role === 'GM' ? t('Only they can read it.') : t('Only they can read it. The GM cannot, unless chosen.')
  const names = listOf(seatIds.map((id) => others.find((seat) => seat.id === id)?.name ?? t('someone who left')))
  return (
    <Stack gap={1}>
      {seatIds.length > 0 && (
        <Row nowrap justify="space-between">
          <Badge tone="secret" icon={Ear}>
            {t('Whispering to {names}', { names })}
          </Badge>
          <Button size="sm" variant="quiet" className={styles.aloud} onPress={speakAloud}>
            {t('Speak aloud')}
          </Button>
        </Row>
      )}
      <Row nowrap gap={1} align="end">
        <Popover label={t('Whisper')} trigger={<Button icon={Ear} label={t('Whisper')} />}>
          <MultipleChoices
            label={t('Whisper to')}
            options={others.map((seat) => ({ value: seat.id, label: seat.name }))}
            value={seatIds}
            onChange={setSeatIds}
          />
          <Hint>{others.length ? whoReads : t('Nobody else has a seat yet.')}</Hint>
        </Popover>
        <TextArea
          hideLabel
          rows={1}
          className={styles.message}
          label={t('Message')}
          placeholder={seatIds.length ? t('Whisper…') : t('Chat, or /roll 2d6')}
          enterKeyHint="send"
          value={text}
          onChange={setText}
          onKeyDown={(event) => {
            if (!isPlainEnter(event)) return
            event.preventDefault()
            void send()
          }}
        />
        <Button variant="primary" icon={SendHorizontal} label={t('Send')} preventFocusOnPress onPress={send} />
      </Row>
    </Stack>
  )
}
