import { Ear, SendHorizontal } from 'lucide-react'
import { useEffect, useRef } from 'react'

import { throwIn } from '~/features/dice/rollCommand'
import { listOf, t } from '~/i18n'
import { useEntities, useMySeat } from '~/table/live/hooks'
import { makeMove } from '~/table/moves/makeMove'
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
  if (thrown !== undefined) return makeMove('rollDice', { text: thrown, seatIds: seatIds.length ? seatIds : null })
  return seatIds.length ? makeMove('whisper', { seatIds, text }) : makeMove('say', { text })
}

export function Composer({ onSent }: { onSent: () => void }) {
  const me = useMySeat()
  const others = useEntities('Seat', (seat) => seat.id !== me.id)
  const [text, setText] = useDraft('chat', '')
  // Someone who has left stays in this list, so that a whisper is refused and never said aloud.
  const [seatIds, setSeatIds, speakAloud] = useDraft<string[]>('whisper', [])
  // Lines leave the field at once, and go out in order. Until the server has them they are kept here.
  const [unsent, setUnsent] = useDraft('chat:unsent', '')
  const outbox = useRef({ lines: [] as string[], sending: Promise.resolve() })
  const typed = useRef(text)
  typed.current = text

  function takeBack(line: string) {
    setText((typed.current = [line, typed.current].filter(Boolean).join('\n')))
  }

  useEffect(() => {
    if (!unsent || outbox.current.lines.length > 0) return
    takeBack(unsent)
    setUnsent('')
  })

  function send() {
    if (!text.trim()) return
    const box = outbox.current
    box.lines.push(text)
    setUnsent(box.lines.join('\n'))
    setText('')
    onSent()
    box.sending = box.sending.then(async () => {
      const answer = await sendLine(text, seatIds)
      box.lines.shift()
      setUnsent(box.lines.join('\n'))
      if (!answer.ok) takeBack(text)
    })
  }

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
          <Hint>
            {others.length
              ? t('Only they can read it. The GM cannot, unless chosen.')
              : t('Nobody else has a seat yet.')}
          </Hint>
        </Popover>
        <TextArea
          hideLabel
          rows={1}
          className={styles.message}
          label={t('Message')}
          placeholder={seatIds.length ? t('Whisper…') : t('Say something, or /roll 2d6')}
          enterKeyHint="send"
          value={text}
          onChange={setText}
          onKeyDown={(event) => {
            if (!isPlainEnter(event)) return
            event.preventDefault()
            send()
          }}
        />
        <Button variant="primary" icon={SendHorizontal} label={t('Send')} preventFocusOnPress onPress={send} />
      </Row>
    </Stack>
  )
}
