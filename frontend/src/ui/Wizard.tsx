import { ArrowLeft, Check, Lightbulb } from 'lucide-react'
import { createContext, type ReactNode, use, useEffect, useRef, useState } from 'react'

import { t } from '~/i18n'

import { Button } from './Button'
import { Row, Stack } from './Layout'
import { Notice } from './Notice'
import styles from './Wizard.module.css'

export interface WizardStep {
  id: string
  title: string
  content: ReactNode
  /** The game's advice: beside the step on a laptop, above it on a phone. */
  advice?: ReactNode
  isDone?: boolean
  /** Why Next cannot be pressed yet. */
  refusal?: string | null
}

interface WizardProps {
  steps: WizardStep[]
  current: string
  onStep: (id: string) => void
  /** The button that stands in place of Next on the last step. */
  finish: ReactNode
}

type Submit = () => Promise<{ ok: boolean }>

const Unsent = createContext<Set<Submit> | undefined>(undefined)

/** For a form with a button of its own: leaving the step submits what was typed, and a refusal stays on the step. */
export function useSubmitOnLeaving(submit: Submit | undefined) {
  const unsent = use(Unsent)
  useEffect(() => {
    if (!submit) return
    unsent?.add(submit)
    return () => void unsent?.delete(submit)
  }, [unsent, submit])
}

export function Wizard({ steps, current, onStep, finish }: WizardProps) {
  const index = Math.max(
    0,
    steps.findIndex((step) => step.id === current),
  )
  const [previous, step, next] = [steps[index - 1], steps[index], steps[index + 1]]
  const heading = useRef<HTMLHeadingElement>(null)
  const shown = useRef(index)
  useEffect(() => {
    if (shown.current !== index) heading.current?.focus()
    shown.current = index
  }, [index])

  const [unsent] = useState(() => new Set<Submit>())
  const [isLeaving, setLeaving] = useState(false)
  const [heldAt, setHeldAt] = useState<string>()
  const content = useRef<HTMLDivElement>(null)
  async function leaveFor(id: string) {
    if (isLeaving) return
    setLeaving(true)
    const answers = await Promise.all([...unsent].map((submit) => submit()))
    const mayLeave = answers.every(({ ok }) => ok)
    setLeaving(false)
    setHeldAt(mayLeave ? undefined : current)
    if (mayLeave) onStep(id)
    // The field that says why may be out of sight.
    else requestAnimationFrame(() => content.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus())
  }

  if (!step) return null
  return (
    <Stack gap={4} className={styles.wizard}>
      <ol className={styles.steps} aria-label={t('Steps')}>
        {steps.map(({ id, title, isDone }, position) => (
          <li key={id}>
            <button
              type="button"
              aria-current={position === index ? 'step' : undefined}
              data-done={isDone || undefined}
              aria-label={isDone ? t('{title}, done', { title }) : title}
              onClick={() => leaveFor(id)}
            >
              <span className={styles.number} data-number={isDone ? undefined : position + 1}>
                {isDone && <Check aria-hidden />}
              </span>
              <span className={styles.title}>{title}</span>
            </button>
          </li>
        ))}
      </ol>
      <h3 ref={heading} tabIndex={-1}>
        {step.title}
      </h3>
      <div className={styles.step} key={step.id} ref={content} onInput={() => setHeldAt(undefined)}>
        {step.advice && (
          <div className={styles.advice}>
            <Notice icon={Lightbulb}>{step.advice}</Notice>
          </div>
        )}
        <Stack gap={4}>
          <Unsent value={unsent}>{step.content}</Unsent>
          {heldAt === current && (
            <Notice tone="warn">
              {t('Something on this step is not saved. Mend it or empty it, and then go on.')}
            </Notice>
          )}
        </Stack>
      </div>
      <Row justify="space-between" className={styles.onward}>
        <span>
          {previous && (
            <Button variant="quiet" icon={ArrowLeft} onPress={() => leaveFor(previous.id)}>
              {t('Back')}
            </Button>
          )}
        </span>
        {next ? (
          <Button variant="primary" refusal={step.refusal} isPending={isLeaving} onPress={() => leaveFor(next.id)}>
            {t('Next')}
          </Button>
        ) : (
          finish
        )}
      </Row>
    </Stack>
  )
}
