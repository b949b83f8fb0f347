import { ArrowLeft, Check } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'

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
              onClick={() => onStep(id)}
            >
              <span className={styles.number}>{isDone ? <Check aria-hidden /> : position + 1}</span>
              <span className={styles.title}>{title}</span>
            </button>
          </li>
        ))}
      </ol>
      <h3 ref={heading} tabIndex={-1}>
        {step.title}
      </h3>
      <div className={styles.step} key={step.id}>
        {step.advice && (
          <div className={styles.advice}>
            <Notice tone="accent">{step.advice}</Notice>
          </div>
        )}
        <Stack gap={4}>{step.content}</Stack>
      </div>
      <Row justify="space-between">
        <span>
          {previous && (
            <Button variant="quiet" icon={ArrowLeft} onPress={() => onStep(previous.id)}>
              {t('Back')}
            </Button>
          )}
        </span>
        {next ? (
          <Button variant="primary" refusal={step.refusal} onPress={() => onStep(next.id)}>
            {t('Next')}
          </Button>
        ) : (
          finish
        )}
      </Row>
    </Stack>
  )
}
