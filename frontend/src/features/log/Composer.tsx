import { Drama, Ear, SendHorizontal } from 'lucide-react'
import { useEffect, useEffectEvent, useId, useRef, useState } from 'react'

import { showRefusal } from '~/api/useAction'
import { listOf, t } from '~/i18n'
import { useEntities, useEntity, useMySeat } from '~/table/live/hooks'
import { find, idOf, type Unsent } from '~/table/moves/outbox'
import { useOutbox } from '~/table/moves/pending'
import { useDraft } from '~/table/text/useDraft'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { MultipleChoices } from '~/ui/Choices'
import { isPlainEnter, TextArea } from '~/ui/Field'
import { Row, Stack } from '~/ui/Layout'
import { Popover } from '~/ui/Popover'
import { Hint } from '~/ui/Text'

import { type ChatMove, readLine } from './chatLine'
import { completionsFor } from './completions'
import styles from './Composer.module.css'
import { SecretSpeaker } from './SecretSpeaker'
import { isChat, lineOf, pickerFor, sendLine, takeBack, voiceFor } from './sentLines'
import type { Topic } from './topics'
import { UnsentLines } from './UnsentLines'
import { useCompletions } from './useCompletions'
import { VoicePicker, voicesOf } from './VoicePicker'
import { isCharacter, MYSELF, useCast, type VoiceId } from './voices'

function topicsOf({ name, input }: ChatMove): Topic[] {
  if (name === 'rollDice') return ['TALK', 'MECHANICS']
  return name === 'narrate' || input.characterId || input.name ? ['TALK', 'STORY'] : ['TALK']
}

export function Composer({ onSent }: { onSent: (topics: Topic[]) => void }) {
  const me = useMySeat()
  const others = useEntities('Seat', (seat) => seat.id !== me.id && !seat.embedded)
  const [text, setText, clearText] = useDraft('chat', '')
  // The ids of those who have left stay here, so that a whisper with no listener left is still not open chat.
  const [chosen, setChosen] = useDraft<string[]>('whisper', [])
  const [voiceId, setVoiceId] = useDraft<VoiceId>('voice', MYSELF)
  const [hasPicked, setPicked] = useState(false)
  const isVoiceOffStage = !useEntity('Character', voiceId) && isCharacter(voiceId)
  const cast = useCast(hasPicked || isVoiceOffStage || /[/／]a/i.test(text))
  const talker = { me, others, chosen, voiceId, ...cast }
  const [fault, setFault] = useState<{ text: string; message: string }>()
  const faultId = useId()
  const unsent = useOutbox().filter((move) => isChat(move) && move.input.asSeatId === me.id)
  const reading = readLine(text, talker)
  const completions = useCompletions(text, completionsFor(text, talker), (taken) => {
    if (taken.voiceId) setVoiceId(taken.voiceId)
    setText(taken.line)
  })

  function send() {
    if (!text.trim()) return
    if (reading.move) return post(reading.move)
    if (reading.switchTo === undefined) return setFault({ text, message: reading.fault ?? '' })
    speakAs(reading.switchTo)
    setText('')
  }

  function post(move: ChatMove) {
    setFault(undefined)
    clearText()
    sendLine(text, move)
    onSent(topicsOf(move))
  }

  function speakAs(id: VoiceId) {
    setFault(undefined)
    setPicked(false)
    setVoiceId(id)
  }

  function choose(seatIds: string[]) {
    setFault(undefined)
    setChosen(seatIds)
  }

  function edit(line: Unsent) {
    setChosen(pickerFor(line) ?? chosen)
    setVoiceId(voiceFor(line) ?? voiceId)
    setText(lineOf(line))
    takeBack(line)
  }

  // A refused line returns to an empty field by itself, unless that would change the voice or the whisper in hand.
  const offered = useRef(new Set<string>())
  const returnRefused = useEffectEvent(() => {
    const fresh = unsent.filter((line) => line.refusal && !offered.current.has(idOf(line)))
    for (const line of fresh) offered.current.add(idOf(line))
    const [line] = fresh
    if (!line?.refusal || !find(idOf(line))) return
    showRefusal(line.refusal)
    const picker = pickerFor(line) ?? chosen
    if ((voiceFor(line) ?? voiceId) !== voiceId) return
    if (!text && (!chosen.length || (picker.length > 0 && picker.every((id) => chosen.includes(id))))) edit(line)
  })
  useEffect(() => returnRefused(), [unsent])

  const present = (seatIds: string[]) => [me, ...others].filter(({ id }) => seatIds.includes(id))
  const namesOf = (seatIds: string[]) => listOf(present(seatIds).map(({ name }) => name)) || t('someone who left')
  const listeners = reading.seatIds ?? chosen
  const nameOfVoice = (id: VoiceId) => id && voicesOf(talker).find((voice) => voice.id === id)?.name
  const speakerName = reading.madeUp ?? nameOfVoice(reading.voiceId ?? MYSELF)
  const voiceName = nameOfVoice(voiceId)
  const usualPrompt = chosen.length ? t('Whisper…') : t('Chat, or type /')
  const whoReads =
    me.role === 'GM' ? t('Only they can read it.') : t('Only they can read it. The GM cannot, unless chosen.')
  return (
    <Stack gap={1}>
      <UnsentLines
        lines={unsent}
        namesOf={namesOf}
        editRefusal={text ? t('First send or clear what is in the field.') : undefined}
        onEdit={edit}
      />
      {listeners.length > 0 && (
        <Row nowrap justify="space-between">
          <Badge tone="secret" icon={Ear}>
            {t('Whispering to {names}', { names: namesOf(listeners) })}
          </Badge>
          {!reading.seatIds && (
            <Button size="sm" variant="quiet" className={styles.aloud} onPress={() => choose([])}>
              {t('Speak aloud')}
            </Button>
          )}
        </Row>
      )}
      {reading.held && <SecretSpeaker {...reading.held} onSend={post} />}
      {text && speakerName && !reading.held && (
        <Row>
          <Badge icon={Drama}>{t('As {name}', { name: speakerName })}</Badge>
        </Row>
      )}
      {fault?.text === text && (
        <p role="alert" id={faultId} className={reading.held ? 'visually-hidden' : styles.fault}>
          {fault.message}
        </p>
      )}
      {completions.list}
      <Row nowrap gap={1} align="end">
        <VoicePicker talker={talker} onOpen={() => setPicked(true)} onChoose={speakAs} />
        <Popover label={t('Whisper')} trigger={<Button icon={Ear} label={t('Whisper')} />}>
          <MultipleChoices
            label={t('Whisper to')}
            options={others.map((seat) => ({ value: seat.id, label: seat.name }))}
            value={present(chosen).map(({ id }) => id)}
            onChange={choose}
          />
          <Hint>{others.length ? whoReads : t('Nobody else has a seat yet.')}</Hint>
        </Popover>
        <TextArea
          hideLabel
          rows={1}
          className={styles.message}
          label={t('Message')}
          placeholder={voiceName ? t('As {name}', { name: voiceName }) : usualPrompt}
          aria-describedby={fault?.text === text ? faultId : undefined}
          enterKeyHint="send"
          value={text}
          onChange={setText}
          {...completions.field}
          onKeyDown={(event) => {
            if (completions.takesKey(event) || !isPlainEnter(event)) return
            event.preventDefault()
            send()
          }}
        />
        <Button variant="primary" icon={SendHorizontal} label={t('Send')} preventFocusOnPress onPress={send} />
      </Row>
    </Stack>
  )
}
