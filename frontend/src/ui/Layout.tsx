import clsx from 'clsx'
import { type CSSProperties, type HTMLAttributes, type ReactNode, useId } from 'react'

import styles from './Layout.module.css'

interface BoxProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'ul' | 'ol' | 'li' | 'section' | 'span' | 'form'
  /** A step of the spacing scale. */
  gap?: 0 | 1 | 2 | 3 | 4 | 5 | 6
  align?: CSSProperties['alignItems']
  justify?: CSSProperties['justifyContent']
}

function Box({ as: Tag = 'div', gap, align, justify, style, ...rest }: BoxProps) {
  const spacing = gap && `var(--space-${gap})`
  return <Tag {...rest} style={{ gap: spacing, alignItems: align, justifyContent: justify, ...style }} />
}

/** Things one above another. */
export const Stack = (props: BoxProps) => <Box {...props} className={clsx(styles.stack, props.className)} />

/** Things side by side, wrapping unless told not to. */
export function Row({ nowrap, ...props }: BoxProps & { nowrap?: boolean }) {
  return <Box {...props} className={clsx(styles.row, nowrap && styles.nowrap, props.className)} />
}

/** As many columns as fit, each at least `min` wide. */
export function Grid({ min = '12rem', ...props }: BoxProps & { min?: string }) {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${min}, 100%), 1fr))`
  return <Box {...props} className={clsx(styles.grid, props.className)} style={{ gridTemplateColumns }} />
}

/** A raised sheet of card. */
export const Panel = (props: BoxProps) => <Stack {...props} className={clsx(styles.panel, props.className)} />

interface SectionProps {
  title: ReactNode
  /** Buttons at the end of the heading's line. */
  actions?: ReactNode
  level?: 2 | 3 | 4
  className?: string
  children?: ReactNode
}

/** A region under a small, ruled heading. */
export function Section({ title, actions, level = 3, className, children }: SectionProps) {
  const id = useId()
  const Heading = `h${level}` as const
  return (
    <section aria-labelledby={id} className={clsx(styles.stack, className)}>
      <div className={styles.heading}>
        <Heading id={id} dir="auto">
          {title}
        </Heading>
        {actions}
      </div>
      {children}
    </section>
  )
}
